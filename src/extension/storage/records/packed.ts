// The records as globalState and Settings Sync hold them. A fact is its fields in one string, which saves their names.
import * as v from 'valibot';
import { NO_RECORDS, type Records, mergeRecords } from '../../model/records';
import { readableRows } from '../../model/records/dealRows';
import type { Salvage } from './salvage';
import * as schemas from './schemas';

type Fields = { readonly entries: v.ObjectEntries };
const TEXT_FIELDS = ['id', 'game', 'kind', 'deal', 'date', 'board', 'code'];
const ABSENT = '-';

export function packRecords({ resets, tallies, history, scores, dailies, deals }: Records): Record<string, unknown> {
  const packedTallies = Object.entries(tallies).map(([machine, { through, since, totals, results }]) => [
    machine,
    { through, since, totals: pack(schemas.totals, totals), results: pack(schemas.result, results) },
  ]);
  return {
    version: schemas.VERSION,
    resets,
    tallies: Object.fromEntries(packedTallies),
    history: pack(schemas.result, history),
    scores: pack(schemas.scoreFields, scores),
    dailies,
    deals: { ...deals, boards: pack(schemas.board, deals.boards) },
  };
}

export function unpackRecords(stored: unknown, salvage: Salvage): Records {
  const root = salvage.object(stored);
  salvage.part(v.literal(schemas.VERSION), root.version, undefined);
  const deals = salvage.object(root.deals);
  const cleared = salvage.part(schemas.time, deals.cleared, 0);
  const results = (input: unknown): Records['history'] =>
    salvage.list(v.pipe(line(schemas.result), schemas.result), input);
  const found: Records = {
    resets: salvage.part(schemas.resets, root.resets, NO_RECORDS.resets),
    tallies: salvage.map(schemas.machineName, root.tallies, (input) => {
      const tally = salvage.object(input);
      return {
        through: salvage.part(schemas.time, tally.through, 0),
        since: salvage.part(schemas.time, tally.since, 0),
        totals: salvage.list(v.pipe(line(schemas.totals), schemas.totals), tally.totals),
        results: results(tally.results),
      };
    }),
    history: results(root.history),
    scores: salvage.list(v.pipe(line(schemas.scoreFields), schemas.score), root.scores),
    dailies: salvage.map(schemas.monthKey, root.dailies, (input) => salvage.part(schemas.marks, input, undefined)),
    deals: {
      cleared,
      rows: salvage.map(schemas.gameName, deals.rows, (input) => {
        const rows = readableRows(salvage.part(v.string(), input, ''));
        salvage.isDamaged ||= rows !== input;
        return rows || undefined;
      }),
      boards: salvage.list(v.pipe(line(schemas.board), schemas.board), deals.boards),
    },
  };
  return mergeRecords(NO_RECORDS, found);
}

function pack({ entries }: Fields, facts: readonly object[]): string[] {
  const names = Object.keys(entries);
  const words = (fact: object): unknown[] => names.map((name) => (fact as Record<string, unknown>)[name] ?? ABSENT);
  return facts.map((fact) =>
    words(fact)
      .join(' ')
      .replace(/( -)+$/, ''),
  );
}

/** Gives the fields of a packed fact, for its own schema to check. */
function line<Schema extends Fields & v.GenericSchema>({
  entries,
}: Schema): v.GenericSchema<string, v.InferInput<Schema>> {
  const valueOf = (name: string, word = ABSENT): unknown =>
    word === ABSENT ? undefined : TEXT_FIELDS.includes(name) ? word : word === 'true' || Number(word);
  return v.pipe(
    v.string(),
    v.transform((text) => {
      const words = text.split(' ');
      return Object.fromEntries(Object.keys(entries).map((name, index) => [name, valueOf(name, words[index])]));
    }),
  );
}
