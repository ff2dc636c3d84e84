// The first tries at puzzles, and the player's rating.
import { maxBy, sumBy, uniqBy } from 'es-toolkit';
import type { PuzzleTally, ThemeTally } from '../../../protocol/records';
import type { CountKey } from './countKeys';
import {
  ALL,
  type Counts,
  type Serial,
  compareSerials,
  countOf,
  keysOf,
  survivesReset,
  takeSerial,
  totalOf,
  withNumber,
  withOneMore,
} from './counts';
import { markOfDay, withDayMarked } from './dailies';
import { includes } from './spans';

export const PUZZLE_SOURCES = ['next', 'daily', 'number', 'practice'] as const;
export const PUZZLE_OUTCOMES = ['solved', 'failed'] as const;

/** The first try at a puzzle. */
export interface PuzzleResult {
  readonly number: number;
  readonly outcome: (typeof PUZZLE_OUTCOMES)[number];
  readonly source: (typeof PUZZLE_SOURCES)[number];
  /** The player's date, or the one whose daily puzzle it is. */
  readonly date: string;
  readonly theme?: string;
  /** The puzzle's rating, on the same scale as the player's. */
  readonly rating: number;
}

/** The player's rating after a try. Each kept result holds it, so older results can be dropped. */
export interface PlayerRating {
  readonly rating: number;
  /** How many tries it is based on. Of two machines' ratings, the one with more is used. */
  readonly tries: number;
}

export interface KeptPuzzle extends PuzzleResult, Serial {
  readonly player: PlayerRating;
}

interface Puzzles {
  readonly counts: Counts;
  /** Oldest first. */
  readonly puzzles: readonly KeptPuzzle[];
}

export const NEWCOMER: PlayerRating = { rating: 1000, tries: 0 };

const LOWEST_RATING = 400;
/** The most that one try moves the rating (Elo's K). It falls from `first` to `settled` over the first `tries`. */
const STEP = { first: 120, settled: 32, tries: 20 } as const;
const LATEST_PUZZLES = 50;
/** Puzzles without a theme are counted under a digit, which no theme's id is. */
const NO_THEME = '0';
const TRIED: CountKey = { kind: 'triedPuzzles' };

/** A puzzle counts only the first time, and a date's daily puzzle is marked only once. */
export function withPuzzle(old: Puzzles, result: PuzzleResult, writer: string): Puzzles {
  const { number, outcome, source, date, theme, rating } = result;
  const isSolved = outcome === 'solved';
  const isDaily = source === 'daily';
  if (isDaily && dailyPuzzleState(old, date) !== 'open') return old;
  const marked = isDaily ? withDayMarked(old.counts, 'puzzle', date, isSolved ? 'won' : 'played') : old.counts;
  if (wasPuzzleTried(old, number)) return { ...old, counts: marked };
  const tallies = isSolved ? (['tried', 'solved'] as const) : (['tried'] as const);
  const keys = tallies.map((tally): CountKey => ({ kind: 'puzzles', theme: theme ?? NO_THEME, tally }));
  const { counts, serial } = takeSerial(withOneMore(withNumber(marked, TRIED, ALL, number), keys, writer), writer);
  const player = afterTry(playerRating(old), rating, isSolved);
  const puzzle = { number, outcome, source, date, theme, rating, writer, serial, player };
  return { counts, puzzles: keptPuzzles([...old.puzzles, puzzle], counts) };
}

/** Elo's formula: a player 120 above a puzzle is expected to solve it two times in three. */
export function afterTry(player: PlayerRating, puzzleRating: number, isSolved: boolean): PlayerRating {
  const expected = 1 / (1 + 10 ** ((puzzleRating - player.rating) / 400));
  const step = STEP.settled + (STEP.first - STEP.settled) * Math.max(0, 1 - player.tries / STEP.tries);
  const change = isSolved ? Math.ceil(step * (1 - expected)) : -Math.ceil(step * expected);
  return { rating: Math.max(LOWEST_RATING, player.rating + change), tries: player.tries + 1 };
}

/** The latest results, and the one that holds the player's rating. */
export function keptPuzzles(all: readonly KeptPuzzle[], counts: Counts): KeptPuzzle[] {
  const surviving = all
    .filter((puzzle) => survivesReset(counts, 'statistics', puzzle))
    .sort(
      (first, second) =>
        compareSerials(first, second) ||
        first.number - second.number ||
        second.player.tries - first.player.tries ||
        second.player.rating - first.player.rating,
    );
  const puzzles = uniqBy(surviving, ({ number }) => number);
  const holder = ratingHolder(puzzles);
  return puzzles.filter((puzzle, index) => puzzle === holder || index >= puzzles.length - LATEST_PUZZLES);
}

/** The result whose rating is based on the most tries, and of several the latest. */
export function ratingHolder(puzzles: readonly KeptPuzzle[]): KeptPuzzle | undefined {
  return maxBy([...puzzles].reverse(), ({ player }) => player.tries);
}

export function puzzleRating(records: Puzzles): number {
  return playerRating(records).rating;
}

/** What a first try at a puzzle of this rating would make the player's. */
export function ratingAfter(records: Puzzles, rating: number, isSolved: boolean): number {
  return afterTry(playerRating(records), rating, isSolved).rating;
}

export function wasPuzzleTried({ counts }: Puzzles, number: number): boolean {
  return includes(countOf(counts, TRIED)[ALL], number);
}

export function dailyPuzzleState({ counts }: Puzzles, date: string): 'open' | 'solved' | 'failed' {
  const mark = markOfDay(counts, 'puzzle', date);
  return mark === 'none' ? 'open' : mark === 'played' ? 'failed' : 'solved';
}

export function puzzleTotals({ counts }: Puzzles): PuzzleTally {
  const tallies = themeTallies(counts);
  return { tried: sumBy(tallies, ({ tried }) => tried), solved: sumBy(tallies, ({ solved }) => solved) };
}

/** The themes that have been tried, in alphabetical order. */
export function puzzleThemes({ counts }: Puzzles): ThemeTally[] {
  return themeTallies(counts).filter(({ theme, tried }) => tried > 0 && !/^\d$/.test(theme));
}

function playerRating({ puzzles }: Puzzles): PlayerRating {
  return ratingHolder(puzzles)?.player ?? NEWCOMER;
}

function themeTallies(counts: Counts): ThemeTally[] {
  const themes = new Set(keysOf(counts, 'puzzles').map(({ theme }) => theme));
  return [...themes].sort().map((theme) => ({
    theme,
    tried: totalOf(counts, { kind: 'puzzles', theme, tally: 'tried' }),
    solved: totalOf(counts, { kind: 'puzzles', theme, tally: 'solved' }),
  }));
}
