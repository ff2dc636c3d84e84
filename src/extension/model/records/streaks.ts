// Winning streaks. A loss breaks the streak of the wins that its machine already knows of. Wins on another machine that
// have not synced yet start the next streak. So streaks need no clock, and merge exactly.
import { mapValues, sumBy, uniqBy } from 'es-toolkit';
import { type KeyOf, formatCountKey } from './countKeys';
import { type ByKey, type Count, type Counts, compareTexts, keysOf, mergeByKey } from './counts';
import { type Range, sizeOf, topOf } from './spans';

/** Wins in a row. `{ anna: { from: 2, to: 5 }, ben: { from: 0, to: 1 } }` is anna's wins 3 to 5 and ben's first: 4 wins. */
type Run = ByKey<Range>;

export interface StreakHistory {
  /** By writer: the number of its last win before the latest loss. The wins after that one are the current streak. */
  readonly ended: ByKey<number>;
  /** The longest run that has ended, then the latest runs, in case a reset on another machine erases the longest. */
  readonly runs: readonly Run[];
}

/** By the name of the count of their wins. */
export type Streaks = ByKey<StreakHistory>;

interface Tallies {
  readonly counts: Counts;
  readonly streaks: Streaks;
}

export const KEPT_RUNS = 10;

export function streakLengths({ counts, streaks }: Tallies, key: KeyOf<'streak'>): { streak: number; best: number } {
  const name = formatCountKey(key);
  const runs = [currentRun(counts[name], streaks[name]), ...(streaks[name]?.runs ?? [])];
  const lengths = runs.map((run) => lengthOf(counts[name], run));
  return { streak: lengths[0]!, best: Math.max(...lengths) };
}

export function withStreakEnded({ counts, streaks }: Tallies, key: KeyOf<'streak'>): Streaks {
  const name = formatCountKey(key);
  const run = currentRun(counts[name], streaks[name]);
  const broken = { [name]: { ended: mapValues(run, ({ to }) => to), runs: [run] } };
  return Object.keys(run).length > 0 ? mergeStreaks(streaks, broken, counts) : streaks;
}

/**
 * A backup's streaks, with the run that was going on at the time of the backup added to the finished runs. Otherwise, if
 * the player has lost since, that run would be missing from the best streak.
 */
export function streaksToRestore({ counts, streaks }: Tallies): Streaks {
  const names = keysOf(counts, 'streak').map(formatCountKey);
  const current = names.map((name) => [name, { ended: {}, runs: [currentRun(counts[name], streaks[name])] }] as const);
  return mergeStreaks(streaks, Object.fromEntries(current), counts);
}

export function mergeStreaks(first: Streaks, second: Streaks, counts: Counts): Streaks {
  return mergeByKey(first, second, (one, other, name) => ({
    ended: mergeByKey(one?.ended, other?.ended, (mine = 0, theirs = 0) => Math.max(mine, theirs)),
    runs: keptRuns(counts[name], [...(one?.runs ?? []), ...(other?.runs ?? [])]),
  }));
}

function keptRuns(wins: Count | undefined, runs: readonly Run[]): Run[] {
  const measured = runs.map((run) => ({
    run,
    text: JSON.stringify(Object.entries(run).sort()),
    length: lengthOf(wins, run),
    // Wins are numbered in order, so a later run has a higher sum.
    sumOfLastWins: sumBy(Object.values(run), ({ to }) => to),
  }));
  const latestFirst = uniqBy(measured, ({ text }) => text)
    .filter(({ length }) => length > 0)
    .sort((one, other) => other.sumOfLastWins - one.sumOfLastWins || compareTexts(one.text, other.text));
  const longest = [...latestFirst].sort((one, other) => other.length - one.length).slice(0, 1);
  return [...new Set([...longest, ...latestFirst])].slice(0, KEPT_RUNS).map(({ run }) => run);
}

function currentRun(wins: Count = {}, streak: StreakHistory | undefined): Run {
  const ranges = mapValues(wins, (spans, writer) => ({ from: streak?.ended[writer] ?? 0, to: topOf(spans) }));
  return Object.fromEntries(Object.entries(ranges).filter(([, { from, to }]) => to > from));
}

function lengthOf(wins: Count = {}, run: Run): number {
  return sumBy(Object.entries(run), ([writer, range]) => sizeOf(wins[writer], range));
}
