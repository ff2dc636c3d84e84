// Reads stored data of any version as today's values. No code outside this folder knows an older format.
import type { Attempt } from '../../model/attempt';
import type { Standings } from '../../model/records/records';
import { type Entry, loadEntry } from '../formats/entry';
import { type Parsed, VERSION, versionOf } from '../formats/fields';
import { EMPTY_LEDGER, type Ledger, unpackBackup, unpackLedger } from '../formats/ledger';
import { Salvage } from '../formats/salvage';
import { unpackSynced } from '../formats/synced';
import { readAttempt } from './attempts';
import { upgrade } from './upgrade';
import { readVersion1 } from './version1';
import { type OldRecords, readVersion2 } from './version2';
import { entryFromVersion3, ledgerFields3, readBackup3, readStandings3 } from './version3';

export { parSavedWith, readAttempt, readAttemptFile, wasRecordedBeforeUpgrade } from './attempts';
export { exportFormat } from './exports';

/** The keys that version 2 synced. */
export const OBSOLETE_KEYS = ['machine1', 'machine2', 'machine3', 'machine4', 'machine5'];

export interface StoredLedger extends Ledger {
  /** Present if it is stored in an older format: the games that version 1 kept among the records. */
  readonly gamesToAdopt?: readonly Attempt[];
}

/** Reads globalState's records in any version, and keeps every part, and every row of a list, that is readable. */
export function readLedger(stored: unknown, get: (key: string) => unknown): Parsed<StoredLedger> {
  if (versionOf(stored) > VERSION) return { value: EMPTY_LEDGER, state: 'newer' };
  const salvage = new Salvage();
  const value = isOld(stored) ? migrate(stored, OBSOLETE_KEYS.map(get), salvage) : readRecent(stored, salvage);
  return { value, state: salvage.damage === undefined ? 'whole' : 'damaged' };
}

export function readEntry(stored: unknown): Entry | undefined {
  return loadEntry(entryFromVersion3(stored));
}

export function readSyncedStandings(stored: unknown, salvage: Salvage): Standings {
  return versionOf(stored) === 3 ? readStandings3(salvage.fieldsOf(stored), salvage) : unpackSynced(stored, salvage);
}

function readRecent(stored: unknown, salvage: Salvage): StoredLedger {
  const field = salvage.fieldsOf(stored);
  if (field('version') === 3)
    return { ...unpackLedger(ledgerFields3(field), readBackup3(field, salvage), salvage), gamesToAdopt: [] };
  if (field('version') !== VERSION) salvage.reject();
  return unpackLedger(field, unpackBackup(field, salvage), salvage);
}

function isOld(stored: unknown): boolean {
  const root = Object(stored) as object;
  return (
    stored === undefined ||
    versionOf(stored) === 1 ||
    versionOf(stored) === 2 ||
    'standings' in root ||
    'tallies' in root
  );
}

function readState2(stored: unknown, salvage: Salvage): OldRecords {
  return readVersion2(salvage.fieldsOf(stored), salvage, 'state');
}

function migrate(stored: unknown, slots: readonly unknown[], salvage: Salvage): StoredLedger {
  // Damage in another machine's key is skipped without a warning.
  const synced = slots.filter((slot) => versionOf(slot) === 2).map((slot) => readState2(slot, new Salvage()));
  if (stored === undefined)
    return synced[0] ? { ...EMPTY_LEDGER, records: upgrade(synced[0], synced), gamesToAdopt: [] } : EMPTY_LEDGER;
  const root = salvage.object(stored);
  const isFirst = root.version === 1 || 'standings' in root;
  const own = isFirst ? readVersion1(root, salvage) : readState2(root, salvage);
  const games = [root.sharedMatch, root.lastMatch, root.carriedOver].flat();
  const gamesToAdopt = games.flatMap((game) => readAttempt(game).value ?? []).filter(({ touched }) => touched);
  return { ...EMPTY_LEDGER, records: upgrade(own, synced), gamesToAdopt };
}
