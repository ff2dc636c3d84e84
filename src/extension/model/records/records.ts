// The records, and how two of them become one: by Settings Sync, which carries resets, or by an import, which only adds.
import { filterKeys, mapValues } from './byKey';
import { type Counts, SERIALS, combineCounts } from './counts';
import { type Deals, NO_DEALS, mergeDeals } from './deals';
import { type KeptPuzzle, keptPuzzles } from './puzzles';
import { type GameResult, keptResults } from './results';
import type { Sighting } from './sightings';
import { erased, mergeSpans, restored } from './spans';
import { type Streaks, mergeStreaks, streaksToRestore } from './streaks';

/** What machines share. Neither the order of merging nor repeating it makes any difference. */
export interface Standings {
  readonly counts: Counts;
  readonly streaks: Streaks;
  readonly results: readonly GameResult[];
  readonly puzzles: readonly KeptPuzzle[];
}

/** What is exported. */
export interface Backup extends Standings {
  readonly deals: Deals;
}

export interface Records extends Backup {
  /** The ids of the latest results, erased or not, so that no attempt has two. */
  readonly recorded: readonly string[];
  readonly sightings: readonly Sighting[];
}

export const NO_STANDINGS: Standings = { counts: {}, streaks: {}, results: [], puzzles: [] };
export const NO_RECORDS: Records = { ...NO_STANDINGS, deals: NO_DEALS, recorded: [], sightings: [] };

/** The count of what a player is offered only once. No reset touches it. */
export const OFFERS = 'offers';

export function mergeStandings<Own extends Standings>(own: Own, other: Standings): Own {
  return united(own, other, combineCounts(own.counts, other.counts, mergeSpans));
}

export function withBackup(own: Records, backup: Backup): Records {
  const counts = combineCounts(own.counts, backup.counts, restored);
  const merged = united(own, { ...backup, streaks: streaksToRestore(backup) }, counts);
  return { ...merged, deals: mergeDeals(own.deals, backup.deals) };
}

/** A reset: the counts of one part as they are known now, erased. Merged into any records, it erases just those. */
export function erasure({ counts }: Standings, part: keyof typeof SERIALS): Counts {
  const isErased = (name: string): boolean => name !== OFFERS && (name === SERIALS.scores) === (part === 'scores');
  return mapValues(filterKeys(counts, isErased), (count) => mapValues(count, erased));
}

function united<Own extends Standings>(own: Own, other: Standings, counts: Counts): Own {
  return {
    ...own,
    counts,
    streaks: mergeStreaks(own.streaks, other.streaks, counts),
    results: keptResults([...own.results, ...other.results], counts),
    puzzles: keptPuzzles([...own.puzzles, ...other.puzzles], counts),
  };
}
