// The value under globalState's key `records`, in either version.
import * as v from 'valibot';
import { NO_RECORDS, type Records } from '../../model/records';
import { type Parsed, isNewerThan } from '../shelf';
import { packRecords, unpackRecords } from './packed';
import { Salvage } from './salvage';
import { VERSION, machineName } from './schemas';
import { readVersion1 } from './version1';

export interface Stored {
  readonly records: Records;
  /** The tally that this machine brought from version 1, which it syncs beside its own. */
  readonly inherited?: string;
  /** The games that version 1 kept among the records, until they are filed elsewhere. */
  readonly carriedOver: readonly unknown[];
  readonly isOld: boolean;
}

const NOTHING: Stored = { records: NO_RECORDS, carriedOver: [], isOld: false };

/** Keeps every part, and every row of a list, that is readable. */
export function parseStored(stored: unknown): Parsed<Stored> {
  if (stored === undefined) return { value: NOTHING, state: 'whole' };
  if (isNewerThan(VERSION, stored)) return { value: NOTHING, state: 'newer' };
  const salvage = new Salvage();
  const root = salvage.object(stored);
  const value = 'standings' in root || root.version === 1 ? migrated(root, salvage) : current(root, salvage);
  return { value, state: salvage.isDamaged ? 'damaged' : 'whole' };
}

export function packStored({ records, inherited, carriedOver }: Stored): unknown {
  return { ...packRecords(records), inherited, carriedOver };
}

function current(root: Record<string, unknown>, salvage: Salvage): Stored {
  return {
    records: unpackRecords(root, salvage),
    inherited: salvage.part(v.optional(machineName), root.inherited, undefined),
    carriedOver: salvage.part(v.array(v.unknown()), root.carriedOver, []),
    isOld: false,
  };
}

function migrated(root: Record<string, unknown>, salvage: Salvage): Stored {
  const { records, tally } = readVersion1(root, salvage);
  return { records, inherited: tally, carriedOver: [root.sharedMatch, root.lastMatch].filter(Boolean), isOld: true };
}
