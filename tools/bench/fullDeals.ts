import { NO_RECORDS, type Records } from '../../src/extension/model/records';
import { dayOf } from '../../src/extension/model/records/days';
import { type DealRow, OUTCOMES, packRows, stampOf } from '../../src/extension/model/records/dealRows';
import { MOST_DEALS } from '../../src/extension/model/records/deals';

/** As many previous deals as are ever kept: numbers 1 to 32,000, oldest first. */
export function fullDeals(): Records {
  const rows = Array.from({ length: MOST_DEALS }, (_, index): DealRow => {
    const outcome = OUTCOMES[(index * 7) % OUTCOMES.length]!;
    const stamp = stampOf(dayOf('2020-01-01') + Math.floor(index / 20), index % 20);
    const best = outcome === 'won' ? 80 + (index % 23) : undefined;
    return { id: { kind: 'numbered', value: index + 1 }, outcome, stamp, best, par: 80, isProved: false };
  });
  return { ...NO_RECORDS, deals: { ...NO_RECORDS.deals, rows: { freecell: packRows(rows) } } };
}
