// The records, and the two ways to merge them: Settings Sync, which also carries resets, and an import, which only adds.
import { mapValues } from 'es-toolkit';
import type { CountKey, Part } from './countKeys';
import { type Counts, combineCounts, countOf, pickCounts } from './counts';
import { type Deals, NO_DEALS, mergeDeals, withAllCountingAgain } from './deals';
import { NO_PRACTICE, type Practice, keptPractice } from './practice';
import { type KeptPuzzle, keptPuzzles } from './puzzles';
import { type GameResult, keptResults } from './results';
import type { Sighting } from './sightings';
import { erased, hasLost, mergeSpans, restored } from './spans';
import { type Streaks, mergeStreaks, streaksToRestore } from './streaks';

/** What machines share. Merging gives the same result in any order, and however often it is repeated. */
export interface Standings {
  readonly counts: Counts;
  readonly streaks: Streaks;
  readonly results: readonly GameResult[];
  readonly puzzles: readonly KeptPuzzle[];
  readonly practice: Practice;
}

/** What is exported. */
export interface Backup extends Standings {
  readonly deals: Deals;
}

export interface Records extends Backup {
  /** The ids of the latest results, erased or not, so that none is counted twice. */
  readonly recorded: readonly string[];
  readonly sightings: readonly Sighting[];
}

export const NO_STANDINGS: Standings = { counts: {}, streaks: {}, results: [], puzzles: [], practice: NO_PRACTICE };
export const NO_RECORDS: Records = { ...NO_STANDINGS, deals: NO_DEALS, recorded: [], sightings: [] };

export function mergeStandings<Own extends Standings>(own: Own, other: Standings): Own {
  const counts = combineCounts(own.counts, other.counts, mergeSpans);
  return {
    ...own,
    counts,
    streaks: mergeStreaks(own.streaks, other.streaks, counts),
    results: keptResults([...own.results, ...other.results], counts),
    puzzles: keptPuzzles([...own.puzzles, ...other.puzzles], counts),
    practice: keptPractice([own.practice, other.practice], counts),
  };
}

/** Previous deals do not sync, so a reset of the statistics that arrives from another machine is applied to them here. */
export function withSynced(own: Records, synced: Standings): Records {
  const merged = mergeStandings(own, synced);
  const serials: CountKey = { kind: 'serials', part: 'statistics' };
  const after = countOf(merged.counts, serials);
  const wasReset = Object.entries(countOf(own.counts, serials)).some(([writer, old]) => hasLost(old, after[writer]));
  return wasReset ? { ...merged, deals: withAllCountingAgain(own.deals) } : merged;
}

/**
 * Prepares a backup so that merging it brings back what this machine's resets have erased. Call it once, at the import.
 * If it ran again whenever the journal is replayed, the import would also undo the resets that came after it.
 */
export function toRestore(own: Records, backup: Backup): Backup {
  return { ...backup, counts: combineCounts(own.counts, backup.counts, restored), streaks: streaksToRestore(backup) };
}

/** The backup is from `toRestore`, so it carries this machine's resets, which records that are being rebuilt may lack. */
export function withBackup(own: Records, backup: Backup): Records {
  const merged = withSynced(own, backup);
  return { ...merged, deals: mergeDeals(merged.deals, backup.deals) };
}

export interface Reset {
  readonly part: Part;
  /** The part's counts at the time of the reset, with every number erased. Numbers that arrive later are left alone. */
  readonly erased: Counts;
}

export function resetOf({ counts }: Standings, part: Part): Reset {
  const partOf = (key: CountKey): Part => (key.kind === 'serials' ? key.part : 'statistics');
  const ofPart = pickCounts(counts, (key) => key.kind !== 'offers' && partOf(key) === part);
  return { part, erased: mapValues(ofPart, (count) => mapValues(count, erased)) };
}

export function withReset(own: Records, reset: Reset): Records {
  const merged = mergeStandings(own, { ...NO_STANDINGS, counts: reset.erased });
  return reset.part === 'statistics' ? { ...merged, deals: withAllCountingAgain(own.deals) } : merged;
}
