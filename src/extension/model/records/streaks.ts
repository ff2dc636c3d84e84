// Winning streaks. A loss ends the wins that its machine has already seen. Wins on another machine that have not synced
// yet start the next streak. So streaks need no clock, and merge exactly.
import { mapValues, sumBy, uniqBy } from 'es-toolkit';
import { type KeyOf, formatCountKey } from './countKeys';
import { type ByKey, type Count, type Counts, compareTexts, keysOf, mergeByKey } from './counts';
import { type Range, sizeOf, topOf } from './spans';

/** Wins in a row: by writer, a range of its numbers in the streak's count. */
type Run = ByKey<Range>;

export interface Streak {
  /** By writer: the last of its wins that a loss has followed. */
  readonly ended: ByKey<number>;
  /** The longest run that has ended, then the latest runs, in case a reset on another machine erases the longest. */
  readonly runs: readonly Run[];
}

/** By the name of the count of their wins. */
export type Streaks = ByKey<Streak>;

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
  const ended = { [name]: { ended: mapValues(run, ({ to }) => to), runs: [run] } };
  return Object.keys(run).length > 0 ? mergeStreaks(streaks, ended, counts) : streaks;
}

/** A backup's streaks, with its current runs listed too: a later loss here may have ended one that was the longest. */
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
    // A later run ends at higher numbers.
    lateness: sumBy(Object.values(run), ({ to }) => to),
  }));
  const latestFirst = uniqBy(measured, ({ text }) => text)
    .filter(({ length }) => length > 0)
    .sort((one, other) => other.lateness - one.lateness || compareTexts(one.text, other.text));
  const longest = [...latestFirst].sort((one, other) => other.length - one.length).slice(0, 1);
  return [...new Set([...longest, ...latestFirst])].slice(0, KEPT_RUNS).map(({ run }) => run);
}

function currentRun(wins: Count = {}, streak: Streak | undefined): Run {
  const ranges = mapValues(wins, (spans, writer) => ({ from: streak?.ended[writer] ?? 0, to: topOf(spans) }));
  return Object.fromEntries(Object.entries(ranges).filter(([, { from, to }]) => to > from));
}

function lengthOf(wins: Count = {}, run: Run): number {
  return sumBy(Object.entries(run), ([writer, range]) => sizeOf(wins[writer], range));
}
