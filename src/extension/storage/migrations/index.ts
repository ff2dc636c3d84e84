// All that the rest of storage knows of older formats.
import type { Attempt } from '../../model/attempt';
import type { Records } from '../../model/records';
import type { Standings } from '../../model/records/records';
import { type Entry, loadEntry } from '../formats/entry';
import { type Parsed, VERSION, versionOf } from '../formats/fields';
import { EMPTY_LEDGER, type Ledger, unpackBackup, unpackLedger } from '../formats/ledger';
import { Salvage } from '../formats/salvage';
import { unpackStandings } from '../formats/standings';
import { readAttempt } from './attempts';
import { upgrade } from './upgrade';
import { readVersion1 } from './version1';
import { readVersion2 } from './version2';
import { entryFromVersion3, readBackup3, readStandings3 } from './version3';

export { withWonDeals } from './version3';
export { oldPar, readAttempt, wasFiled } from './attempts';

/** The keys that version 2 synced. */
export const OLD_KEYS = ['machine1', 'machine2', 'machine3', 'machine4', 'machine5'];

export interface StoredLedger extends Ledger {
  /** Present if it is stored in an older format: the games that version 1 kept among the records. */
  readonly oldGames?: readonly Attempt[];
}

/** Reads globalState's records in any version, and keeps every part, and every row of a list, that is readable. */
export function readLedger(stored: unknown, get: (key: string) => unknown): Parsed<StoredLedger> {
  if (versionOf(stored) > VERSION) return { value: EMPTY_LEDGER, state: 'newer' };
  const salvage = new Salvage();
  const value = isOld(stored) ? migrate(stored, OLD_KEYS.map(get), salvage) : readRecent(stored, salvage);
  return { value, state: salvage.damage === undefined ? 'whole' : 'damaged' };
}

export function readOldExport(stored: unknown, salvage: Salvage): Records {
  return upgrade(readVersion2(stored, salvage, 'export'));
}

export function readEntry(stored: unknown): Entry | undefined {
  return loadEntry(entryFromVersion3(stored));
}

export function readStandings(stored: unknown, salvage: Salvage): Standings {
  return (versionOf(stored) === 3 ? readStandings3 : unpackStandings)(salvage.fieldsOf(stored), salvage);
}

function readRecent(stored: unknown, salvage: Salvage): StoredLedger {
  const field = salvage.fieldsOf(stored);
  if (field('version') === 3) return { ...unpackLedger(field, readBackup3(field, salvage), salvage), oldGames: [] };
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

function migrate(stored: unknown, slots: readonly unknown[], salvage: Salvage): StoredLedger {
  // Damage in another machine's key is not this one's to report.
  const synced = slots
    .filter((slot) => versionOf(slot) === 2)
    .map((slot) => readVersion2(slot, new Salvage(), 'state'));
  if (stored === undefined)
    return synced[0] ? { ...EMPTY_LEDGER, records: upgrade(synced[0], synced), oldGames: [] } : EMPTY_LEDGER;
  const root = salvage.object(stored);
  const isFirst = root.version === 1 || 'standings' in root;
  const own = isFirst ? readVersion1(root, salvage) : readVersion2(root, salvage, 'state');
  const games = [root.sharedMatch, root.lastMatch, root.carriedOver].flat();
  const oldGames = games.flatMap((game) => readAttempt(game).value ?? []).filter(({ touched }) => touched);
  return { ...EMPTY_LEDGER, records: upgrade(own, synced), oldGames };
}
