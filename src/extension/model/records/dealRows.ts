// One game's previous deals as one string, the latest first. This is a stored format. A row is three numbers in base 64,
// each with its lowest digit first:
//   6 digits   (first value of the id's kind + the id's value) × 4 + outcome
//   3 digits   days since 1999-12-31, or 0 if it is not listed, × 8 + tries
//   3 digits   fewest moves × 512 + par × 2 + 1 if par is proved; 0 stands for unknown
import type { DealId } from '../../../engine/deal';
import { dateOf, dayOf } from './days';
import { least } from './results';

/** Worst to best. */
export const DEAL_OUTCOMES = ['unfinished', 'given up', 'won with help', 'won'] as const;

export interface DealRow {
  readonly id: DealId;
  readonly outcome: (typeof DEAL_OUTCOMES)[number];
  /** When it was last played. Without one it is not listed, and only keeps its win from counting again. */
  readonly date?: string;
  readonly tries: number;
  /** The fewest moves of an unassisted win. */
  readonly best?: number;
  readonly par?: number;
  readonly isProved: boolean;
}

export const ROW_LENGTH = 12;
const MOST = { best: 511, par: 255, tries: 7, days: 2 ** 15 - 1 } as const;
const DAY_ZERO = dayOf('1999-12-31');
const FIRST_VALUE: Readonly<Record<DealId['kind'], number>> = { numbered: 0, riffled: 2 ** 33, board: 3 * 2 ** 32 };
const DIGITS = '-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz';
const VALUES = new Uint8Array(128);
[...DIGITS].forEach((digit, value) => (VALUES[digit.charCodeAt(0)] = value));

/** An id as one number. */
export function keyOf({ kind, value }: DealId): number {
  return FIRST_VALUE[kind] + value;
}

export function idOf(key: number): DealId {
  const kind = key >= FIRST_VALUE.board ? 'board' : key >= FIRST_VALUE.riffled ? 'riffled' : 'numbered';
  return { kind, value: key - FIRST_VALUE[kind] };
}

export function allRows(rows = ''): DealRow[] {
  return Array.from({ length: rows.length / ROW_LENGTH }, (_, index) => rowAt(rows, index * ROW_LENGTH));
}

export function someRow(rows: string, holds: (row: DealRow) => boolean): boolean {
  for (let offset = 0; offset < rows.length; offset += ROW_LENGTH) if (holds(rowAt(rows, offset))) return true;
  return false;
}

export function findRow(rows: string | undefined, id: DealId): DealRow | undefined {
  const offset = offsetOf(rows ?? '', id);
  return offset < 0 ? undefined : rowAt(rows!, offset);
}

/** Replaces a deal's row. One that is new, or has just been played, comes first. */
export function withRow(rows: string, row: DealRow, place: 'first' | 'same'): string {
  const offset = offsetOf(rows, row.id);
  if (offset < 0) return packRow(row) + rows;
  const before = rows.slice(0, offset);
  return (place === 'first' ? packRow(row) + before : before + packRow(row)) + rows.slice(offset + ROW_LENGTH);
}

/** The better of each fact. The date is the first's, if it has one. */
export function mergeRow(first: DealRow, second: DealRow): DealRow {
  const par = least(first.par, second.par);
  return {
    id: first.id,
    outcome: DEAL_OUTCOMES[Math.max(DEAL_OUTCOMES.indexOf(first.outcome), DEAL_OUTCOMES.indexOf(second.outcome))]!,
    date: first.date ?? second.date,
    tries: Math.max(first.tries, second.tries),
    best: least(first.best, second.best),
    par,
    isProved: [first, second].some((row) => row.par === par && row.isProved),
  };
}

/** A number of moves that is too large for its digits is left out. */
export function packRow({ id, outcome, date, tries, best = 0, par = 0, isProved }: DealRow): string {
  const day = date === undefined ? 0 : Math.max(1, Math.min(dayOf(date) - DAY_ZERO, MOST.days));
  const moves = (best <= MOST.best ? best * 512 : 0) + (par && par <= MOST.par ? par * 2 + Number(isProved) : 0);
  const played = day * 8 + Math.min(tries, MOST.tries);
  return digits(keyOf(id) * 4 + DEAL_OUTCOMES.indexOf(outcome), 6) + digits(played, 3) + digits(moves, 3);
}

function rowAt(rows: string, offset: number): DealRow {
  const deal = read(rows, offset, 6);
  const played = read(rows, offset + 6, 3);
  const moves = read(rows, offset + 9, 3);
  return {
    id: idOf(Math.floor(deal / 4)),
    outcome: DEAL_OUTCOMES[deal % 4]!,
    date: played < 8 ? undefined : dateOf(DAY_ZERO + (played >> 3)),
    tries: played % 8,
    best: moves >> 9 || undefined,
    par: (moves >> 1) & 255 || undefined,
    isProved: moves % 2 === 1,
  };
}

/** Searches for the five digits that the outcome does not touch, which is far quicker than reading each row. */
function offsetOf(rows: string, id: DealId): number {
  const wanted = digits(keyOf(id) * 4, 6).slice(1);
  for (let at = rows.indexOf(wanted); at >= 0; at = rows.indexOf(wanted, at + 1))
    if (at % ROW_LENGTH === 1 && Math.floor(read(rows, at - 1, 6) / 4) === keyOf(id)) return at - 1;
  return -1;
}

function digits(value: number, length: number): string {
  return length === 0 ? '' : DIGITS.charAt(value % 64) + digits(Math.floor(value / 64), length - 1);
}

function read(rows: string, offset: number, length: number): number {
  let value = 0;
  for (let at = offset + length - 1; at >= offset; at--) value = value * 64 + VALUES[rows.charCodeAt(at)]!;
  return value;
}
