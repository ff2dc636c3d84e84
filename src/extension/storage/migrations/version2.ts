// Reads the records of version 2: from globalState, from its keys for Settings Sync, and from an export.
import * as v from 'valibot';
import { type DealRow, idOf } from '../../model/records/dealRows';
import { dateOf, dayOf } from '../../model/records/days';
import { count, date, dealId, dealText, gameName, positionCode, time, word } from '../formats/fields';
import type { Salvage } from '../formats/salvage';

/** The outcomes of a previous deal, up to version 3. */
export const OLD_OUTCOMES = ['unfinished', 'given up', 'won with help', 'won'] as const;

const result = v.object({
  id: word,
  at: time,
  game: v.optional(gameName),
  kind: v.picklist(['lost', 'helped', 'won']),
  moves: count,
  milliseconds: count,
  overPar: v.optional(count),
  isRepeat: v.optional(v.literal(true)),
});

const totals = v.object({
  game: gameName,
  played: count,
  won: count,
  streak: count,
  streakFrom: time,
  lastLoss: time,
  bestStreak: count,
  bestMilliseconds: v.optional(count),
});

export const oldScore = v.object({
  game: gameName,
  deal: dealText,
  score: v.pipe(v.number(), v.safeInteger()),
  moves: count,
  at: time,
  date,
  era: time,
  board: v.optional(positionCode),
});

const board = v.object({ deal: dealText, code: positionCode, stamp: count });

const exportedRow = v.pipe(
  v.object({
    deal: dealId,
    date,
    order: count,
    outcome: v.picklist(OLD_OUTCOMES),
    best: v.optional(count),
    par: v.optional(count),
    isProved: v.optional(v.boolean(), false),
  }),
  v.transform(({ deal, ...row }): OldRow => ({ ...row, id: deal })),
);

/** The order of the words in globalState, where a fact was one line of text. */
const WORDS = {
  result: 'id at game kind moves milliseconds overPar isRepeat',
  totals: 'game played won streak streakFrom lastLoss bestStreak bestMilliseconds',
  score: 'game deal score moves at date era board',
  board: 'deal code stamp',
} as const;
const TEXT_WORDS = ['id', 'game', 'kind', 'deal', 'date', 'board', 'code'];
const DIGITS = '-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz';

export type OldResult = v.InferOutput<typeof result>;
export type OldRow = Omit<DealRow, 'tries'> & { readonly date: string; readonly order: number };

export interface OldTally {
  readonly machine: string;
  /** The totals hold every result up to this time, and since the reset at `since`. */
  readonly through: number;
  readonly since: number;
  readonly totals: readonly v.InferOutput<typeof totals>[];
  readonly results: readonly OldResult[];
}

export interface OldRecords {
  /** The times of the last resets. Earlier facts could still be there. */
  readonly resets: { readonly scores: number; readonly statistics: number };
  readonly tallies: readonly OldTally[];
  /** Newest first. */
  readonly history: readonly OldResult[];
  readonly scores: readonly v.InferOutput<typeof oldScore>[];
  /** By `freecell 2026-12`: a digit for each day, from 0 for none to 4 for par. */
  readonly dailies: Readonly<Record<string, string>>;
  readonly rows: Readonly<Record<string, readonly OldRow[]>>;
  /** Newest first. */
  readonly boards: readonly { readonly deal: string; readonly code: string }[];
}

export function readVersion2(
  field: (name: string) => unknown,
  salvage: Salvage,
  place: 'state' | 'export',
): OldRecords {
  const facts = <Fact>(schema: v.GenericSchema<unknown, Fact>, words: string, input: unknown): Fact[] =>
    salvage.list(schema, place === 'state' && Array.isArray(input) ? input.map((line) => unpack(words, line)) : input);
  const tallies = salvage.map(word, field('tallies'), (tally) => salvage.object(tally));
  const shared = {
    tallies: Object.entries(tallies).map(([machine, tally]) => ({
      machine,
      through: salvage.part(time, tally.through, 0),
      since: salvage.part(time, tally.since, 0),
      totals: facts(totals, WORDS.totals, tally.totals),
      results: facts(result, WORDS.result, tally.results),
    })),
    resets: salvage.part(v.object({ scores: time, statistics: time }), field('resets'), { scores: 0, statistics: 0 }),
    history: facts(result, WORDS.result, field('history')),
    scores: facts(oldScore, WORDS.score, field('scores')),
    dailies: salvage.map(v.pipe(v.string(), v.regex(/^[a-z\d-]+ \d{4}-(0[1-9]|1[0-2])$/)), field('dailies'), (marks) =>
      salvage.part(v.pipe(v.string(), v.regex(/^[0-4]{1,31}$/)), marks, undefined),
    ),
  };
  if (place === 'export') {
    const rows = salvage.map(gameName, field('deals'), (list) => salvage.list(exportedRow, list));
    return { ...shared, rows, boards: facts(board, WORDS.board, field('boards')) };
  }
  const deals = salvage.object(field('deals'));
  const rows = salvage.map(gameName, deals.rows, (text) => salvage.rows(text, 13).match(/.{13}/g)?.map(unpackRow));
  return { ...shared, rows, boards: facts(board, WORDS.board, deals.boards) };
}

export function valueOf(text: string, digits: string): number {
  return [...text].reduce((value, digit) => value * 64 + digits.indexOf(digit), 0);
}

function unpack(names: string, line: unknown): object {
  const words = String(line).split(' ');
  const fields = names.split(' ').map((name, index) => {
    const text = words[index] ?? '-';
    return [name, text === '-' ? undefined : TEXT_WORDS.includes(name) ? text : text === 'true' || Number(text)];
  });
  return Object.fromEntries(fields) as object;
}

/** Six digits for the id and the outcome, four for the day and the order in it, and three for best and par. */
function unpackRow(row: string): OldRow {
  const deal = valueOf(row.slice(0, 6), DIGITS);
  const stamp = valueOf(row.slice(6, 10), DIGITS);
  const moves = valueOf(row.slice(10), DIGITS);
  return {
    id: idOf(Math.floor(deal / 4)),
    outcome: OLD_OUTCOMES[deal % 4]!,
    date: dateOf(dayOf('2000-01-01') + (stamp >> 9)),
    order: stamp % 512,
    best: moves >> 9 || undefined,
    par: (moves >> 1) & 255 || undefined,
    isProved: moves % 2 === 1,
  };
}
