// The results that are kept one by one: the high scores, the best times and the latest.
import { compareTexts, uniqueBy } from './byKey';
import { type Counts, type Serial, compareSerials, stands } from './counts';

/** `helped` is an assisted win. */
export const OUTCOMES = ['lost', 'helped', 'won'] as const;

/** How an attempt ended. Those of older releases lack some of it. */
export interface Outcome {
  readonly id: string;
  readonly game: string;
  readonly outcome: (typeof OUTCOMES)[number];
  readonly moves: number;
  /** `#617` */
  readonly deal?: string;
  /** An imported board's cards, which its id does not fix. */
  readonly board?: string;
  /** On the player's calendar. */
  readonly date?: string;
  /** The date whose daily deal it was. */
  readonly daily?: string;
  /** Absent if it may not enter the high scores. */
  readonly score?: number;
  /** Absent if it started part-way. */
  readonly milliseconds?: number;
  /** False if statistics were off, or the deal cannot be won. */
  readonly inStatistics: boolean;
  /** The deal's par as it is known, which `withPar` keeps up to date. */
  readonly par?: number;
}

export interface GameResult extends Outcome, Serial {
  /** It went into the win rate and the streak. */
  readonly isCounted: boolean;
}

/** Oldest first. */
interface Results {
  readonly results: readonly GameResult[];
  readonly counts: Counts;
}

const LATEST_RESULTS = 300;
const TABLE_LENGTH = 10;

/** One row a deal, its best. An equal score ranks below the earlier one. */
export function highScores({ results, counts }: Results, game: string): GameResult[] {
  const ranked = results
    .filter((result) => result.game === game && result.score !== undefined && stands(counts, 'scores', result))
    .sort((first, second) => second.score! - first.score!);
  return uniqueBy(ranked, ({ deal }) => deal).slice(0, TABLE_LENGTH);
}

/** Oldest first. */
export function inStatistics({ results, counts }: Results, game: string): GameResult[] {
  return results.filter(
    (result) => result.game === game && result.inStatistics && stands(counts, 'statistics', result),
  );
}

export function fastestWin(records: Results, game: string): GameResult | undefined {
  const timed = inStatistics(records, game).filter((each) => each.outcome === 'won' && each.milliseconds !== undefined);
  return timed.sort((first, second) => first.milliseconds! - second.milliseconds!)[0];
}

export function gamesOf(results: readonly GameResult[]): string[] {
  return [...new Set(results.map(({ game }) => game))].sort();
}

/** The latest stay too, since they move up when a reset from elsewhere erases the better ones before them. */
export function keptResults(all: readonly GameResult[], counts: Counts): GameResult[] {
  const byId = new Map<string, GameResult>();
  for (const result of all) byId.set(result.id, mergeCopies(byId.get(result.id) ?? result, result));
  const results = [...byId.values()]
    .filter((result) => stands(counts, 'scores', result) || stands(counts, 'statistics', result))
    .sort((first, second) => compareSerials(first, second) || compareTexts(first.id, second.id));
  const older = results.slice(0, -LATEST_RESULTS);
  const best = new Set(
    gamesOf(older).flatMap((game) => [...highScores({ results, counts }, game), fastestWin({ results, counts }, game)]),
  );
  return [...older.filter((result) => best.has(result)), ...results.slice(-LATEST_RESULTS)];
}

/** Two windows may have numbered one result differently, and either machine may know the better par. */
function mergeCopies(first: GameResult, second: GameResult): GameResult {
  const later = compareSerials(first, second) >= 0 ? first : second;
  const par = least(first.par, second.par);
  return par === later.par ? later : { ...later, par };
}

export function least(first: number | undefined, second: number | undefined): number | undefined {
  return first === undefined || (second !== undefined && second < first) ? second : first;
}
