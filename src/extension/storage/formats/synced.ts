// The value of a key of Settings Sync. It holds standings, but names each writer only once: every reinstall makes a new
// writer, whose name would otherwise be repeated in fifty counts. With `"writers": "anna,ben,cleo"`, the count
// `{ "anna": "12b", "cleo": "3c2b" }` is the row `"12,,3c2b"`.
import { mapValues } from 'es-toolkit';
import { isByWriter, parseCountKey } from '../../model/records/countKeys';
import type { ByKey } from '../../model/records/counts';
import type { Standings } from '../../model/records/records';
import { packCounts } from './counts';
import { VERSION } from './fields';
import type { Salvage } from './salvage';
import { packStandings, unpackStandings } from './standings';

export function packSynced(standings: Standings): object {
  const counts = packCounts(standings.counts);
  const byWriter = Object.keys(counts).filter(hasRow);
  const writers = [...new Set(byWriter.flatMap((name) => Object.keys(counts[name]!)))].sort();
  const rowOf = <Value>(values: ByKey<Value>, textOf: (value: Value) => string): string =>
    writers
      .map((writer) => (writer in values ? textOf(values[writer]!) : ''))
      .join()
      .replace(/,+$/, '');
  return {
    version: VERSION,
    ...packStandings(standings),
    writers: writers.join(),
    counts: mapValues(counts, (count, name) =>
      hasRow(name) ? rowOf(count, (spans) => spans.replace(/^(\d+)b$/, '$1')) : count,
    ),
    streaks: mapValues(standings.streaks, ({ ended, runs }) => [
      rowOf(ended, String),
      ...runs.map((run) => rowOf(run, ({ from, to }) => `${from}-${to}`)),
    ]),
  };
}

export function unpackSynced(stored: unknown, salvage: Salvage): Standings {
  const field = salvage.fieldsOf(stored);
  const writers = cellsOf(field('writers'));
  const fromRow = (row: unknown, valueOf: (cell: string) => unknown): object =>
    Object.fromEntries(cellsOf(row).flatMap((cell, index) => (cell ? [[writers[index] ?? '', valueOf(cell)]] : [])));
  const counts = mapValues(salvage.object(field('counts')), (count, name) =>
    hasRow(name) ? fromRow(count, (spans) => spans.replace(/^\d+$/, '$&b')) : count,
  );
  const streaks = mapValues(salvage.object(field('streaks')), (rows) => {
    const [ended, ...runs] = Array.isArray(rows) ? (rows as unknown[]) : [];
    return { ended: fromRow(ended, Number), runs: runs.map((run) => fromRow(run, rangeOf)) };
  });
  return unpackStandings(salvage.fieldsOf({ ...salvage.object(stored), counts, streaks }), salvage);
}

function hasRow(name: string): boolean {
  const key = parseCountKey(name);
  return key !== undefined && isByWriter(key);
}

function cellsOf(row: unknown): string[] {
  return typeof row === 'string' ? row.split(',') : [];
}

function rangeOf(cell: string): object {
  const [from, to] = cell.split('-').map(Number);
  return { from, to };
}
