// A loss ends the wins that its machine had seen, and no others. So streaks need no clock, and merge exactly.
import { type ByKey, compareTexts, mapValues, mergeByKey, uniqueBy } from './byKey';
import type { Counts } from './counts';
import { type Range, sizeOf, topOf } from './spans';

/** Wins in a row: each writer's numbers in the count of the same name. */
type Run = ByKey<Range>;

export interface Streak {
  /** By writer: the last of its wins that a loss has followed. */
  readonly ended: ByKey<number>;
  /** The longest that has ended, then the latest, which take over if a reset from elsewhere erases it. */
  readonly runs: readonly Run[];
}

/** By the name of the count of their wins. */
export type Streaks = ByKey<Streak>;

interface Tallies {
  readonly counts: Counts;
  readonly streaks: Streaks;
}

const KEPT_RUNS = 10;

export function streakLengths(tallies: Tallies, name: string): { streak: number; best: number } {
  const runs = [currentRun(tallies, name), ...(tallies.streaks[name]?.runs ?? [])];
  const lengths = runs.map((run) => lengthOf(tallies.counts, name, run));
  return { streak: lengths[0]!, best: Math.max(...lengths) };
}

export function withStreakEnded(tallies: Tallies, name: string): Streaks {
  const run = currentRun(tallies, name);
  const ended = { [name]: { ended: mapValues(run, ({ to }) => to), runs: [run] } };
  return Object.keys(run).length > 0 ? mergeStreaks(tallies.streaks, ended, tallies.counts) : tallies.streaks;
}

/** A backup's streaks, with those still going among the runs, since a later loss here may have ended them. */
export function streaksToRestore(backup: Tallies): Streaks {
  const names = Object.keys(backup.counts).filter((name) => / (clean|strict)$/.test(name));
  const going = Object.fromEntries(names.map((name) => [name, { ended: {}, runs: [currentRun(backup, name)] }]));
  return mergeStreaks(backup.streaks, going, backup.counts);
}

export function mergeStreaks(first: Streaks, second: Streaks, counts: Counts): Streaks {
  return mergeByKey(first, second, (one, other, name) => ({
    ended: mergeByKey(one?.ended, other?.ended, (mine = 0, theirs = 0) => Math.max(mine, theirs)),
    runs: keptRuns(counts, name, [...(one?.runs ?? []), ...(other?.runs ?? [])]),
  }));
}

function keptRuns(counts: Counts, name: string, runs: readonly Run[]): Run[] {
  const measured = runs.map((run) => ({
    run,
    text: JSON.stringify(Object.entries(run).sort()),
    length: lengthOf(counts, name, run),
    reach: Object.values(run).reduce((sum, { to }) => sum + to, 0),
  }));
  const latestFirst = uniqueBy(measured, ({ text }) => text)
    .filter(({ length }) => length > 0)
    .sort((one, other) => other.reach - one.reach || compareTexts(one.text, other.text));
  const longest = [...latestFirst].sort((one, other) => other.length - one.length).slice(0, 1);
  return [...new Set([...longest, ...latestFirst])].slice(0, KEPT_RUNS).map(({ run }) => run);
}

function currentRun({ counts, streaks }: Tallies, name: string): Run {
  const ranges = mapValues(counts[name] ?? {}, (spans, writer) => ({
    from: streaks[name]?.ended[writer] ?? 0,
    to: topOf(spans),
  }));
  return Object.fromEntries(Object.entries(ranges).filter(([, { from, to }]) => to > from));
}

function lengthOf(counts: Counts, name: string, run: Run): number {
  return Object.entries(run).reduce((sum, [writer, range]) => sum + sizeOf(counts[name]?.[writer], range), 0);
}
