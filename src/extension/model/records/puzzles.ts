// Puzzles and lessons.
import { PUZZLE_LEVELS, type PuzzleLevel } from '../../../engine/exercises/numbers';
import type { PuzzleProgress } from '../../../protocol/records';
import { uniqueBy } from './byKey';
import { type Counts, type Serial, compareSerials, stands, takeSerial, totalOf, withOneMore } from './counts';
import { markOfDay, withDayMarked } from './dailies';

export const PUZZLE_SOURCES = ['next', 'daily', 'number'] as const;

/** The first try at a puzzle. */
export interface PuzzleResult {
  readonly number: number;
  readonly level: PuzzleLevel;
  readonly solved: boolean;
  readonly source: (typeof PUZZLE_SOURCES)[number];
  /** The player's date, or the one whose daily puzzle it is. */
  readonly date: string;
}

export type KeptPuzzle = PuzzleResult & Serial;

interface Puzzles {
  readonly counts: Counts;
  /** Oldest first. */
  readonly puzzles: readonly KeptPuzzle[];
}

const LATEST_PUZZLES = 50;
/** How many results in a row at one level change it. */
const IN_A_ROW = { up: 3, down: 2 } as const;

/** A puzzle that was tried lately, or a date's daily puzzle, counts only once. */
export function withPuzzle(old: Puzzles, result: PuzzleResult, writer: string): Puzzles {
  const { number, level, solved, source, date } = result;
  if (source === 'daily' && !isDailyPuzzleOpen(old, date)) return old;
  const marked = source === 'daily' ? withDayMarked(old.counts, 'puzzle', date, solved ? 'won' : 'played') : old.counts;
  if (old.puzzles.some((puzzle) => puzzle.number === number)) return { ...old, counts: marked };
  const names = [`puzzle ${level} tried`, ...(solved ? [`puzzle ${level} solved`] : [])];
  const { counts, serial } = takeSerial(withOneMore(marked, names, writer), writer);
  const puzzle = { number, level, solved, source, date, writer, serial };
  return { counts, puzzles: keptPuzzles([...old.puzzles, puzzle], counts) };
}

export function keptPuzzles(all: readonly KeptPuzzle[], counts: Counts): KeptPuzzle[] {
  const standing = all.filter((puzzle) => stands(counts, 'statistics', puzzle));
  standing.sort((first, second) => compareSerials(first, second) || first.number - second.number);
  const puzzles = uniqueBy(standing, ({ number }) => number);
  const kept = new Set([...levelSetters(puzzles), ...puzzles.slice(-LATEST_PUZZLES)]);
  return puzzles.filter((puzzle) => kept.has(puzzle));
}

/** The results that the level depends on. A puzzle that the player chose says nothing of it. */
export function levelSetters(puzzles: readonly KeptPuzzle[]): KeptPuzzle[] {
  return puzzles.filter(({ source }) => source === 'next').slice(-IN_A_ROW.up);
}

export function puzzleLevel({ puzzles }: Puzzles): PuzzleLevel {
  const latest = levelSetters(puzzles);
  const level = latest.at(-1)?.level ?? PUZZLE_LEVELS[0];
  const endsWith = (count: number, solved: boolean): boolean =>
    latest.slice(-count).filter((puzzle) => puzzle.level === level && puzzle.solved === solved).length === count;
  const step = Number(endsWith(IN_A_ROW.up, true)) - Number(endsWith(IN_A_ROW.down, false));
  return PUZZLE_LEVELS.find((other) => other === level + step) ?? level;
}

export function puzzleProgress({ counts }: Puzzles): PuzzleProgress[] {
  return PUZZLE_LEVELS.map((level) => ({
    level,
    tried: totalOf(counts, `puzzle ${level} tried`),
    solved: totalOf(counts, `puzzle ${level} solved`),
  }));
}

export function isDailyPuzzleOpen({ counts }: Puzzles, date: string): boolean {
  return markOfDay(counts, 'puzzle', date) === 'none';
}
