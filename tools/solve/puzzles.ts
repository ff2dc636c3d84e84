import { formatCard } from '../../src/engine/card';
import { formatPosition } from '../../src/engine/formats/exportGame';
import { formatMove } from '../../src/engine/notation';
import { performNow } from '../../src/extension/analysis/worker/tasks';

/** A puzzle as one line of JSON. Its moves reach the goal, and go on to win. */
export function puzzleLine(number: number): string {
  const { level, start, goal, within, solution, deadEnds, trap } = performNow('puzzle', number);
  return JSON.stringify({
    number,
    level,
    board: formatPosition(start),
    goal: goal.kind === 'home' ? { ...goal, card: formatCard(goal.card) } : goal,
    within,
    moves: solution.map(formatMove),
    deadEnds,
    trap: trap?.map(formatMove),
  });
}
