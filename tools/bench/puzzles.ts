import { PUZZLE_LEVELS } from '../../src/engine/exercises/numbers';
import type { Puzzle } from '../../src/engine/exercises/puzzle';
import { performNow } from '../../src/extension/analysis/worker/tasks';
import { report } from './editor/rig';

const PUZZLES = 300;

interface Made {
  readonly puzzle: Puzzle;
  readonly ms: number;
}

/** The time to make a puzzle in one thread, and what each level is like. */
export function benchPuzzles(): void {
  const made = Array.from({ length: PUZZLES }, (_, index): Made => {
    const began = performance.now();
    const puzzle = performNow('puzzle', index + 1);
    return { puzzle, ms: performance.now() - began };
  });
  const times = made.map(({ ms }) => ms);
  report(
    `Making a puzzle, 1–${PUZZLES}`,
    `${mean(times).toFixed(0)} ms on average, ${Math.max(...times).toFixed(0)} ms at worst`,
  );
  for (const level of PUZZLE_LEVELS) {
    const puzzles = made.map(({ puzzle }) => puzzle).filter((puzzle) => puzzle.level === level);
    const deadEnds = mean(puzzles.map((puzzle) => puzzle.deadEnds)).toFixed(1);
    const traps = puzzles.filter(({ trap, within }) => trap && trap.length < within).length;
    report(
      `Level ${level}`,
      `${deadEnds} dead ends on average; ${traps} of ${puzzles.length} have a quicker way that loses`,
    );
  }
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
