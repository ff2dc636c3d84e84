// Results, and each machine's tally of them. Only the newest are kept one by one; older ones are folded into totals.
import { bestOfEach, compareFacts } from './sets';

/** Worst to best. `helped` is an assisted win. */
export const KINDS = ['lost', 'helped', 'won'] as const;

export interface GameResult {
  /** A hash of the attempt's id. An attempt that ended more than once has several, of which the best counts. */
  readonly id: string;
  readonly at: number;
  /** Absent for one that the statistics leave out. */
  readonly game?: string;
  readonly kind: (typeof KINDS)[number];
  readonly moves: number;
  readonly milliseconds: number;
  readonly overPar?: number;
  /** A win of an attempt that the totals already hold as played. */
  readonly isRepeat?: true;
}

export interface Totals {
  readonly game: string;
  readonly played: number;
  readonly won: number;
  /** The wins since `lastLoss`, of which the first was at `streakFrom`. */
  readonly streak: number;
  readonly streakFrom: number;
  readonly lastLoss: number;
  readonly bestStreak: number;
  readonly bestMilliseconds?: number;
}

export interface Tally {
  /** The totals hold every result up to this time, and since the reset at `since`. */
  readonly through: number;
  readonly since: number;
  readonly totals: readonly Totals[];
  readonly results: readonly GameResult[];
}

export const NO_TALLY: Tally = { through: 0, since: 0, totals: [], results: [] };
/** Few enough to sync. */
const MOST_UNFOLDED = 12;

/** Newest first, each once. */
export function uniteResults(results: readonly GameResult[]): GameResult[] {
  return bestOfEach(
    results,
    ({ id, at, kind, moves }) => `${id} ${at} ${kind} ${moves}`,
    (first, second) =>
      second.at - first.at || compareIdentity(first, second) || (second.overPar ?? -1) - (first.overPar ?? -1),
  );
}

/** The one that counts of each attempt, oldest first. */
export function countedResults(results: readonly GameResult[]): GameResult[] {
  return bestOfEach(results, ({ id }) => id, compareWorth).sort((first, second) => first.at - second.at);
}

/** Negative if the first is the better ending. */
export function compareWorth(first: GameResult, second: GameResult): number {
  const shorter = first.kind === 'won' ? first.moves - second.moves : 0;
  return (
    KINDS.indexOf(second.kind) - KINDS.indexOf(first.kind) || shorter || (second.overPar ?? -1) - (first.overPar ?? -1)
  );
}

export function mergeTallies(first = NO_TALLY, second = NO_TALLY): Tally {
  const played = ({ totals }: Tally): number => totals.reduce((sum, each) => sum + each.played, 0);
  const lead =
    first.through - second.through ||
    first.since - second.since ||
    played(first) - played(second) ||
    compareFacts(first.totals, second.totals);
  const { through, since, totals } = lead >= 0 ? first : second;
  const results = uniteResults([...first.results, ...second.results]).filter(({ at }) => at > through);
  return { through, since, totals, results };
}

/** Folds the oldest results. `bestStreak` knows the other machines' results too, which the totals cannot. */
export function fold(tally: Tally, reset: number, bestStreak: (game: string) => number): Tally {
  const counted = countedResults(tally.results);
  const through = counted.at(-MOST_UNFOLDED - 1)?.at;
  if (through === undefined) return tally;
  const totals = new Map((tally.since === reset ? tally.totals : []).map((each) => [each.game, each]));
  for (const result of counted) {
    const { game, at } = result;
    if (game && at <= through && at > reset) totals.set(game, add(totals.get(game), result, game, bestStreak(game)));
  }
  return {
    through,
    since: reset,
    totals: [...totals.values()],
    results: tally.results.filter(({ at }) => at > through),
  };
}

function add(old: Totals | undefined, result: GameResult, game: string, bestStreak: number): Totals {
  const { kind, at, milliseconds, isRepeat } = result;
  const { played = 0, won = 0, streak = 0, streakFrom = 0, lastLoss = 0, bestMilliseconds } = old ?? {};
  return {
    game,
    played: played + (isRepeat ? 0 : 1),
    won: won + (kind === 'lost' ? 0 : 1),
    streak: kind === 'lost' ? 0 : streak + (kind === 'won' ? 1 : 0),
    streakFrom: streak === 0 ? at : streakFrom,
    lastLoss: kind === 'lost' ? at : lastLoss,
    bestStreak,
    bestMilliseconds: kind === 'won' ? Math.min(milliseconds, bestMilliseconds ?? Infinity) : bestMilliseconds,
  };
}

function compareIdentity(first: GameResult, second: GameResult): number {
  return compareFacts(first.id, second.id) || compareFacts(first.kind, second.kind) || first.moves - second.moves;
}
