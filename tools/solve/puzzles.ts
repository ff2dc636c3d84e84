import { formatCard } from '../../src/engine/card';
import { FIRST_THEMED_PUZZLE, levelOf } from '../../src/engine/exercises/numbers';
import type { Puzzle } from '../../src/engine/exercises/puzzle';
import { formatPosition } from '../../src/engine/formats/exportGame';
import { formatMove } from '../../src/engine/notation';
import { performNow } from '../../src/extension/analysis/worker/tasks';

/** The ratings from which a themed puzzle is as hard as one of level 2, and of level 3. */
const LEVEL_STARTS = [1050, 1450];

/** A puzzle as one line of JSON. Its moves reach the goal, and go on to win. */
export function puzzleLine(number: number): string {
  const puzzle = performNow('puzzle', number);
  const { theme, rating, start, goal, within, solution, trap } = puzzle;
  return JSON.stringify({
    number,
    level: levelLike(puzzle),
    theme,
    rating,
    board: formatPosition(start),
    goal: goal.kind === 'home' ? { ...goal, card: formatCard(goal.card) } : goal,
    within,
    moves: solution.map(formatMove),
    trap: trap?.map(formatMove),
  });
}

function levelLike({ number, rating }: Puzzle): number {
  return number < FIRST_THEMED_PUZZLE ? levelOf(number) : 1 + LEVEL_STARTS.filter((start) => rating >= start).length;
}
