// The records are facts. Merging unites them, so neither order, repetition nor two writers can lose or double one.
import { type Dailies, mergeDailies } from './dailies';
import { type Deals, NO_DEALS, clearedAt, mergeDeals } from './deals';
import { type GameResult, type Tally, mergeTallies, uniteResults } from './results';
import { type Score, uniteScores } from './scores';
import { compareFacts, mergeByKey } from './sets';

export interface Records {
  /** When each was last reset. Earlier facts may still be here, but are not shown. */
  readonly resets: { readonly scores: number; readonly statistics: number };
  /** By machine. */
  readonly tallies: Readonly<Record<string, Tally>>;
  /** The latest results, for the chart and so that none counts twice. */
  readonly history: readonly GameResult[];
  readonly scores: readonly Score[];
  readonly dailies: Dailies;
  readonly deals: Deals;
}

export const HISTORY_LENGTH = 300;

export const NO_RECORDS: Records = {
  resets: { scores: 0, statistics: 0 },
  tallies: {},
  history: [],
  scores: [],
  dailies: {},
  deals: NO_DEALS,
};

/** Returns `first` itself if `second` adds nothing. */
export function mergeRecords(first: Records, second: Records): Records {
  if (first === second) return first;
  const statistics = Math.max(first.resets.statistics, second.resets.statistics);
  // Most merges bring one fact, and leave the other parts as they are.
  const unite = <Part extends keyof Records>(part: Part, merge: () => Records[Part]): Records[Part] =>
    second[part] === first[part] || second[part] === NO_RECORDS[part] ? first[part] : merge();
  const dailies = (): Dailies => mergeDailies(first.dailies, second.dailies, statistics);
  const merged = {
    resets: { scores: Math.max(first.resets.scores, second.resets.scores), statistics },
    tallies: unite('tallies', () => mergeByKey(first.tallies, second.tallies, mergeTallies)),
    history: unite('history', () => uniteResults([...first.history, ...second.history]).slice(0, HISTORY_LENGTH)),
    scores: unite('scores', () => uniteScores([...first.scores, ...second.scores])),
    dailies: statistics > first.resets.statistics ? dailies() : unite('dailies', dailies),
  };
  const deals = mergeDeals(first.deals, second.deals);
  const parts = Object.keys(merged) as (keyof typeof merged)[];
  const isSame =
    deals === first.deals &&
    parts.every((part) => merged[part] === first[part] || compareFacts(merged[part], first[part]) === 0);
  return isSame ? first : { ...merged, deals };
}

/** Merges another machine's records. If either has cleared its deals, the other keeps what it played afterwards. */
export function withImported(own: Records, other: Records): Records {
  const cleared = Math.max(own.deals.cleared, other.deals.cleared);
  const aligned = (records: Records): Records =>
    records.deals.cleared === cleared ? records : { ...records, deals: clearedAt(records.deals, cleared) };
  return mergeRecords(aligned(own), aligned(other));
}
