// Settings Sync merges across keys but overwrites within a key, so a key in use is not rewritten. A machine puts all that it
// knows under a free key, and then removes the keys that it has merged. Machines that agree end up sharing one key.
import { hashText } from '../../engine/shuffle';
import { NO_STANDINGS, type Standings, mergeStandings } from '../model/records/records';
import { VERSION, versionOf } from './formats/fields';
import { Salvage } from './formats/salvage';
import { packSynced } from './formats/synced';
import { readSyncedStandings } from './migrations';
import type { Memento } from './ports';
import { SYNC_KEYS } from './syncKeys';
import { standingsToSend } from './syncShare';

/** For each sync key in use: its value as JSON, and the standings in it. */
export type Synced = ReadonlyMap<string, { readonly text: string; readonly standings: Standings }>;

/** `known` is the previous result, whose unchanged keys are not parsed again. A newer version's key is left alone. */
export function readSynced(globalState: Memento, known: Synced): Synced {
  const entries = SYNC_KEYS.flatMap((key) => {
    const stored = globalState.get(key);
    if (stored === undefined || versionOf(stored) > VERSION) return [];
    const text = JSON.stringify(stored);
    if (known.get(key)?.text === text) return [[key, known.get(key)!] as const];
    // Damage is skipped without a warning: the sender still has its records, and the next key that is sent replaces this one.
    return [[key, { text, standings: readSyncedStandings(stored, new Salvage()) }] as const];
  });
  return new Map(entries);
}

/** The updates that leave one key with all there is to share. The records must have merged `synced` already. */
export function syncUpdates(globalState: Memento, records: Standings, synced: Synced): [string, unknown][] {
  // What was sent before wins any tie. Otherwise two machines could replace each other's key for ever.
  const sent = [...synced.values()].map(({ standings }) => standings);
  const share = standingsToSend([...sent, standingsToSend(records)].reduce(mergeStandings, NO_STANDINGS));
  if (Object.keys(share.counts).length === 0) return [];
  const value = packSynced(share);
  const text = JSON.stringify(value);
  const kept = [...synced.keys()].find((key) => synced.get(key)!.text === text);
  const first = hashText(text) % SYNC_KEYS.length;
  const choices = [...SYNC_KEYS.slice(first), ...SYNC_KEYS.slice(0, first)];
  // Only if all 1,024 keys are in use is one overwritten. Its contents are in the new value.
  const key = kept ?? choices.find((choice) => globalState.get(choice) === undefined) ?? choices[0]!;
  const removals = [...synced.keys()]
    .filter((other) => other !== key)
    .map((other): [string, unknown] => [other, undefined]);
  return kept ? removals : [[key, value], ...removals];
}
