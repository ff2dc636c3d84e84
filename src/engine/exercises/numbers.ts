// Puzzle numbers are stored and shared, so nothing here may ever change its output.
import { hashText } from '../shuffle';

export const PUZZLE_LEVELS = [1, 2, 3] as const;
export type PuzzleLevel = (typeof PUZZLE_LEVELS)[number];

const LAST_LEVELLED_PUZZLE = 999_999;
export const LAST_PUZZLE = 9_999_999;
const DAILY_LEVEL = 2;

export function isPuzzleNumber(number: number): boolean {
  return Number.isInteger(number) && number >= 1 && number <= LAST_PUZZLE;
}

/** The levels take turns, so a puzzle of any level can be picked without making it. */
export function levelOf(number: number): PuzzleLevel {
  return PUZZLE_LEVELS[(number - 1) % PUZZLE_LEVELS.length]!;
}

/** The puzzle of a level that a text picks. */
export function pickPuzzle(level: PuzzleLevel, seed: string): number {
  const round = hashText(seed) % (LAST_LEVELLED_PUZZLE / PUZZLE_LEVELS.length);
  return round * PUZZLE_LEVELS.length + level;
}

/** `date` is `2026-03-14`. */
export function dailyPuzzleNumber(date: string): number {
  return pickPuzzle(DAILY_LEVEL, `puzzle/${date}`);
}
