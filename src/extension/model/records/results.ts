// The results that are kept one by one: the high scores, the best times and the latest.
import { minBy, uniqBy } from 'es-toolkit';
import { hashText } from '../../../engine/shuffle';
import { fewerMoves, parAfterWin } from '../par';
import { type Counts, type Serial, compareSerials, compareTexts, survivesReset } from './counts';

/** `helped` is an assisted win. */
export const OUTCOMES = ['lost', 'helped', 'won'] as const;

/** How an attempt ended. */
export interface Outcome {
  readonly id: string;
  readonly game: string;
  readonly outcome: (typeof OUTCOMES)[number];
  /** A loss in which no useful move was left, as opposed to one that was given up. */
  readonly isOutOfMoves?: boolean;
  readonly moves: number;
  /** `#617` */
  readonly deal?: string;
  /** An imported board's cards, which cannot be dealt again from its id. */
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

export const LATEST_RESULTS = 300;
const TABLE_LENGTH = 10;

export function resultId(attemptId: string): string {
  return hashText(attemptId).toString(36);
}

/** The id of a win whose attempt another window had already ended, with the result `firstId`. */
export function laterWinId(firstId: string, moves: number): string {
  return resultId(`${firstId} ${moves}`);
}

/** Each deal has one row, with its best score. Of equal scores, the earlier ranks higher. */
export function highScores(records: Results, game: string): GameResult[] {
  return topTen(scoring(records, game), ({ score }) => -score!);
}

/** The high scores' other order: unassisted wins, by their moves over par. */
export function closestToPar(records: Results, game: string): GameResult[] {
  const wins = scoring(records, game).filter(({ outcome, par }) => outcome === 'won' && par !== undefined);
  return topTen(wins, ({ moves, par }) => moves - parAfterWin(par, moves)!);
}

function scoring({ results, counts }: Results, game: string): GameResult[] {
  return results.filter(
    (result) => result.game === game && result.score !== undefined && survivesReset(counts, 'scores', result),
  );
}

function topTen(results: GameResult[], costOf: (result: GameResult) => number): GameResult[] {
  const ranked = results.sort((first, second) => costOf(first) - costOf(second));
  return uniqBy(ranked, ({ deal }) => deal).slice(0, TABLE_LENGTH);
}

/** Oldest first. */
export function inStatistics({ results, counts }: Results, game: string): GameResult[] {
  return results.filter(
    (result) => result.game === game && result.inStatistics && survivesReset(counts, 'statistics', result),
  );
}

export function fastestWin(records: Results, game: string): GameResult | undefined {
  const timed = inStatistics(records, game).filter((each) => each.outcome === 'won' && each.milliseconds !== undefined);
  return minBy(timed, ({ milliseconds }) => milliseconds!);
}

export function gamesOf(results: readonly GameResult[]): string[] {
  return [...new Set(results.map(({ game }) => game))].sort();
}

/** The best results and the latest. The latest take the places of better ones that a reset on another machine erases. */
export function keptResults(all: readonly GameResult[], counts: Counts): GameResult[] {
  const byId = new Map<string, GameResult>();
  for (const result of all) byId.set(result.id, mergeCopies(byId.get(result.id) ?? result, result));
  const results = [...byId.values()]
    .filter((result) => survivesReset(counts, 'scores', result) || survivesReset(counts, 'statistics', result))
    .sort((first, second) => compareSerials(first, second) || compareTexts(first.id, second.id));
  const older = results.slice(0, -LATEST_RESULTS);
  const records = { results, counts };
  const best = new Set(
    gamesOf(older).flatMap((game) => [
      ...highScores(records, game),
      ...closestToPar(records, game),
      fastestWin(records, game),
    ]),
  );
  return [...older.filter((result) => best.has(result)), ...results.slice(-LATEST_RESULTS)];
}

/** Two windows may have numbered one result differently, and either machine may know the better par. */
function mergeCopies(first: GameResult, second: GameResult): GameResult {
  const later = compareSerials(first, second) >= 0 ? first : second;
  const par = fewerMoves(first.par, second.par);
  return par === later.par ? later : { ...later, par };
}
