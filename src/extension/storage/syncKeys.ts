// The keys of globalState that Settings Sync carries. This file is loaded at start-up, so it imports no code.
import type { Memento } from './ports';

/** So many that two machines hardly ever choose the same one. */
export const SYNC_KEYS = Array.from({ length: 1024 }, (_, index) => `sync${index}`);

/** Machines that agree share one key, and each that is ahead adds one. */
const MOST_USUAL_KEYS = 4;

/**
 * Call this at every activation, whether or not the game is opened. Until the keys are registered, Settings Sync copies
 * in each new key and never deletes an old one. The pile would pass the quota, which stops the sync of all extensions.
 */
export function registerSyncKeys(globalState: { setKeysForSync(keys: readonly string[]): void }): void {
  globalState.setKeysForSync(SYNC_KEYS);
}

/** If so, the store must be loaded, which merges the keys into one. */
export function haveSyncKeysPiledUp(globalState: Memento): boolean {
  return SYNC_KEYS.filter((key) => globalState.get(key) !== undefined).length > MOST_USUAL_KEYS;
}
