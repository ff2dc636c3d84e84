// What Settings Sync carries. It merges across keys but overwrites within one, so no key is ever rewritten: a machine
// puts all that it knows under a free key, and then removes those that it has merged. Machines that agree share one key.
import { mapValues } from 'es-toolkit';
import { hashText } from '../../engine/shuffle';
import { compareTexts } from '../model/records/counts';
import { ratingHolder } from '../model/records/puzzles';
import { NO_STANDINGS, type Standings, mergeStandings } from '../model/records/records';
import { type GameResult, fastestWin, gamesOf, highScores } from '../model/records/results';
import { VERSION, versionOf } from './formats/fields';
import { Salvage } from './formats/salvage';
import { packCounts } from './formats/counts';
import { packResult, packStandings } from './formats/standings';
import { readStandings } from './migrations';
import type { Memento } from './ports';

/** So many that two machines hardly ever choose the same one. Only the keys that a machine names are synced. */
export const SYNC_KEYS = Array.from({ length: 1024 }, (_, index) => `sync${index}`);
/** All of a user's extensions share one small quota. */
const MOST_CHARACTERS = 16_000;
/** The calendars of this many years are sent before the high scores. Older ones, and the months, come after them. */
const RECENT_YEARS = 2;

/** By key. */
export type Synced = ReadonlyMap<string, { readonly text: string; readonly standings: Standings }>;

/** `known` is an earlier answer, which saves reading again what has not changed. A newer version's key is left alone. */
export function readSynced(globalState: Memento, known: Synced): Synced {
  const entries = SYNC_KEYS.flatMap((key) => {
    const stored = globalState.get(key);
    if (stored === undefined || versionOf(stored) > VERSION) return [];
    const text = JSON.stringify(stored);
    if (known.get(key)?.text === text) return [[key, known.get(key)!] as const];
    const salvage = new Salvage();
    return [[key, { text, standings: readStandings(stored, salvage) }] as const];
  });
  return new Map(entries);
}

/** The updates that leave one key with all there is to share. The records must have merged `synced` already. */
export function syncUpdates(globalState: Memento, records: Standings, synced: Synced): [string, unknown][] {
  // What was sent before comes first and wins any tie, or two machines could take turns at replacing each other's key.
  const sent = [...synced.values()].map(({ standings }) => standings);
  const share = shareOf([...sent, shareOf(records)].reduce(mergeStandings, NO_STANDINGS));
  if (Object.keys(share.counts).length === 0) return [];
  const value = { version: VERSION, ...packStandings(share) };
  const text = JSON.stringify(value);
  const kept = [...synced.keys()].find((key) => synced.get(key)!.text === text);
  const first = hashText(text) % SYNC_KEYS.length;
  const choices = [...SYNC_KEYS.slice(first), ...SYNC_KEYS.slice(0, first)];
  const key = kept ?? choices.find((choice) => globalState.get(choice) === undefined) ?? choices[0]!;
  const merged = [...synced.keys()]
    .filter((other) => other !== key)
    .map((other): [string, unknown] => [other, undefined]);
  return kept ? merged : [[key, value], ...merged];
}

/** Totals, streaks, lessons and the puzzle level always go. The rest fills the room that they leave. */
function shareOf(records: Standings): Standings {
  const streaks = mapValues(records.streaks, ({ ended, runs }) => ({ ended, runs: runs.slice(0, 1) }));
  const counts = filterKeys(records.counts, (name) => !dateOf(name));
  const results = new Set<GameResult>();
  const puzzles = records.puzzles.filter((each) => each === ratingHolder(records.puzzles));
  // The causes of the latest games are small. The positions to practise are not, so they stay on their machine.
  const practice = { games: records.practice.games, items: [] };
  let size = JSON.stringify(packStandings({ counts, streaks, puzzles, practice, results: [] })).length;
  for (const extra of extrasOf(records)) {
    const isCount = typeof extra === 'string';
    size += JSON.stringify(isCount ? packCounts({ [extra]: records.counts[extra]! }) : packResult(extra)).length + 1;
    if (size > MOST_CHARACTERS) break;
    if (isCount) counts[extra] = records.counts[extra]!;
    else results.add(extra);
  }
  return {
    counts: filterKeys(records.counts, (name) => name in counts),
    streaks,
    puzzles,
    practice,
    results: records.results.filter((result) => results.has(result)),
  };
}

/** The names of dated counts, and the best results, the most wanted first. */
function extrasOf(records: Standings): (string | GameResult)[] {
  const dated = Object.keys(records.counts).filter(dateOf);
  dated.sort((first, second) => compareTexts(dateOf(second)!, dateOf(first)!) || compareTexts(first, second));
  const years = [...new Set(dated.filter((name) => name.includes(' daily ')).map(dateOf))].slice(0, RECENT_YEARS);
  const calendars = dated.filter((name) => years.includes(dateOf(name)));
  const tables = gamesOf(records.results).map((game) => [fastestWin(records, game), ...highScores(records, game)]);
  const places = Array.from({ length: Math.max(0, ...tables.map(({ length }) => length)) }, (_, place) => place);
  const best = places.flatMap((place) => tables.flatMap((table) => table[place] ?? []));
  return [...new Set([...calendars, ...best, ...dated])];
}

function filterKeys<Value>(
  values: Readonly<Record<string, Value>>,
  keeps: (key: string) => boolean,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(values).filter(([key]) => keeps(key)));
}

/** The year of a calendar, or the month of a month's count. */
function dateOf(name: string): string | undefined {
  return / (?:daily|month) ([\d-]+)/.exec(name)?.[1];
}
