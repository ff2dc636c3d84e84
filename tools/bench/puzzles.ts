import { countBy, mean, meanBy } from 'es-toolkit';
import { FIRST_THEMED_PUZZLE, recipeOf } from '../../src/engine/exercises/numbers';
import { type Puzzle, gradeFor } from '../../src/engine/exercises/puzzle';
import { emptyCells } from '../../src/engine/goal';
import { countHome } from '../../src/engine/position';
import { performNow } from '../../src/extension/analysis/worker/tasks';
import { report } from './editor/rig';

/** Enough for each theme in each of its grades. */
const THEMED = 264;
const LEVELLED = 100;

/** The time to make a puzzle in one thread, and how varied the themed ones are. */
export function benchPuzzles(): void {
  make(1, LEVELLED);
  const puzzles = make(FIRST_THEMED_PUZZLE, THEMED);
  const tally = (what: string, keyOf: (puzzle: Puzzle) => string | number): void =>
    report(
      what,
      Object.entries(countBy(puzzles, keyOf))
        .map(([key, count]) => `${key}: ${count}`)
        .join(', '),
    );
  tally('Themes', ({ theme }) => theme);
  tally('Goals', ({ goal }) => goal.kind);
  tally('Empty free cells', ({ start }) => emptyCells(start));
  tally('Cards at home, in tens', ({ start }) => Math.floor(countHome(start) / 10) * 10);
  const ratings = puzzles.map(({ rating }) => rating);
  const miss = meanBy(puzzles, ({ number, rating }) => Math.abs(gradeFor(rating) - recipeOf(number).grade));
  report('Ratings', `${Math.min(...ratings)} to ${Math.max(...ratings)}, ${miss.toFixed(1)} grades off on average`);
}

function make(first: number, count: number): Puzzle[] {
  const times: number[] = [];
  const puzzles = Array.from({ length: count }, (_, index) => {
    const began = performance.now();
    const puzzle = performNow('puzzle', first + index);
    times.push(performance.now() - began);
    return puzzle;
  });
  report(
    `Making a puzzle, ${first}–${first + count - 1}`,
    `${mean(times).toFixed(0)} ms on average, ${Math.max(...times).toFixed(0)} ms at worst`,
  );
  return puzzles;
}
