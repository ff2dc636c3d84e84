import { NO_RECORDS, type Records } from '../../src/extension/model/records';
import { dateOf, dayOf } from '../../src/extension/model/records/days';
import { packRow } from '../../src/extension/model/records/dealRows';
import { MOST_DEALS } from '../../src/extension/model/records/deals';
import { EMPTY_LEDGER, packLedger } from '../../src/extension/storage/formats/ledger';

const OUTCOMES = ['unfinished', 'given up', 'won with help', 'won'] as const;

/** As many previous deals as are ever kept: numbers 1 to 32,000, played in that order. */
export function fullDeals(): Records {
  const rows = Array.from({ length: MOST_DEALS }, (_, index) => {
    const outcome = OUTCOMES[(index * 7) % OUTCOMES.length]!;
    const date = dateOf(dayOf('2020-01-01') + Math.floor(index / 20));
    const best = outcome === 'won' ? 80 + (index % 23) : undefined;
    const id = { kind: 'numbered', value: index + 1 } as const;
    return packRow({ id, outcome, date, tries: 1, best, par: 80, isProved: false });
  });
  return { ...NO_RECORDS, deals: { rows: { freecell: rows.reverse().join('') }, order: [], boards: [] } };
}

/** The value of globalState's key `records`. */
export function storedRecords(records: Records): object {
  return packLedger({ ...EMPTY_LEDGER, records });
}
