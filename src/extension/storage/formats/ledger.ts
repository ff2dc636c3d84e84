// The value under globalState's key `records`: the records, and how much of the journal they hold.
import * as v from 'valibot';
import { ROW_LENGTH } from '../../model/records/dealRows';
import { MOST_BOARDS, MOST_ORDERED } from '../../model/records/deals';
import { type Backup, NO_RECORDS, type Records } from '../../model/records/records';
import type { Sighting } from '../../model/records/sightings';
import { VERSION, count, dealText, gameName, positionCode, word } from './fields';
import { countText, line, words } from './rows';
import type { Salvage } from './salvage';
import { packStandings, unpackStandings } from './standings';

export interface Ledger {
  readonly records: Records;
  /** Journal entries are numbered 1, 2, 3…, and an entry's number is called its tick. This is the latest entry's. */
  readonly tick: number;
  /** The names of the latest entries that have been applied to the records. All older entries have been too. */
  readonly applied: readonly string[];
  /** The entries whose game files are still to be written or removed. */
  readonly pendingFiles: readonly string[];
  /** The number of the entry that last cleared the previous deals. */
  readonly clearedTick: number;
}

export const EMPTY_LEDGER: Ledger = { records: NO_RECORDS, tick: 0, applied: [], pendingFiles: [], clearedTick: 0 };

/** `GAME DEAL TIME demo|own REWOUND-TIME` */
export function packSighting({ deal, at, isDemo, rewoundAt }: Sighting): string {
  return line([deal, Math.floor(at), isDemo ? 'demo' : 'own', rewoundAt && Math.floor(rewoundAt)]);
}

const sighting = v.pipe(
  words,
  v.tuple([gameName, dealText, countText, v.picklist(['demo', 'own']), v.optional(countText)]),
  v.transform(([game, deal, at, dealer, rewoundAt]): Sighting => {
    return { deal: `${game} ${deal}`, at, isDemo: dealer === 'demo', ...(rewoundAt !== undefined && { rewoundAt }) };
  }),
);

export function packBackup(backup: Backup): object {
  const { rows, order, boards } = backup.deals;
  return { ...packStandings(backup), deals: rows, order, boards };
}

export function unpackBackup(field: (name: string) => unknown, salvage: Salvage): Backup {
  const standings = unpackStandings(field, salvage);
  const rows = salvage.map(gameName, field('deals'), (text) => salvage.rows(text, ROW_LENGTH));
  const order = salvage.list(gameName, field('order'), MOST_ORDERED);
  return { ...standings, deals: { rows, order, boards: salvage.list(positionCode, field('boards'), MOST_BOARDS) } };
}

export function packLedger({ records, tick, applied, pendingFiles, clearedTick }: Ledger): object {
  const { recorded } = records;
  const sightings = records.sightings.map(packSighting);
  return {
    version: VERSION,
    tick,
    applied,
    unfiled: pendingFiles,
    clearedTick,
    ...packBackup(records),
    recorded,
    sightings,
  };
}

/** `backup` is the part that has been read already, by `unpackBackup` or by a migration. */
export function unpackLedger(field: (name: string) => unknown, backup: Backup, salvage: Salvage): Ledger {
  return {
    tick: salvage.part(count, field('tick'), 0),
    applied: salvage.list(v.string(), field('applied')),
    pendingFiles: salvage.list(v.string(), field('unfiled')),
    clearedTick: salvage.part(count, field('clearedTick'), 0),
    records: {
      ...backup,
      recorded: salvage.list(word, field('recorded')),
      sightings: salvage.list(sighting, field('sightings')),
    },
  };
}
