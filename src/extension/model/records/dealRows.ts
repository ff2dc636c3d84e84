// One game's previous deals as one string, the latest first. This is a stored format: 32,000 rows must fit in globalState.
// A row is three numbers in base 64, each with its lowest digit first:
//   6 digits   the deal's key × 4, + 1 if it counts again
//   3 digits   days since 1999-12-31 (0 if it is not listed) × 8 + tries
//   3 digits   (the outcome's index + the fewest moves) × 512 + par × 2, + 1 if par is proved
// An unknown number of moves is 0. Only the last outcome, `won`, can have fewest moves.
import type { DealId } from '../../../engine/deal';
import { type ParFigure, fewerMoves, isProved, mergeFigures } from '../par';
import { dateOf, dayOf } from './days';

/** Worst to best. */
export const DEAL_OUTCOMES = ['unfinished', 'given up', 'out of moves', 'won with help', 'won'] as const;

export interface DealRow {
  readonly id: DealId;
  readonly outcome: (typeof DEAL_OUTCOMES)[number];
  /** When it was last played. A row without a date is not listed: it only keeps a won deal from counting twice. */
  readonly date?: string;
  readonly tries: number;
  /** The fewest moves of an unassisted win. */
  readonly best?: number;
  readonly par?: number;
  readonly isProved: boolean;
  /** It was won, but the statistics have been reset since. */
  readonly countsAgain?: boolean;
}

export const ROW_LENGTH = 12;
const WON = DEAL_OUTCOMES.indexOf('won');
const MOST = { best: 511 - WON, par: 255, tries: 7, days: 2 ** 15 - 1 } as const;
const DAY_ZERO = dayOf('1999-12-31');
const FIRST_KEY: Readonly<Record<DealId['kind'], number>> = { numbered: 0, riffled: 2 ** 33, board: 3 * 2 ** 32 };
const DIGITS = '-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz';
const VALUES = new Uint8Array(128);
[...DIGITS].forEach((digit, value) => (VALUES[digit.charCodeAt(0)] = value));

/** An id as one number. */
export function keyOf({ kind, value }: DealId): number {
  return FIRST_KEY[kind] + value;
}

export function idOf(key: number): DealId {
  const kind = key >= FIRST_KEY.board ? 'board' : key >= FIRST_KEY.riffled ? 'riffled' : 'numbered';
  return { kind, value: key - FIRST_KEY[kind] };
}

export function isWonRow(row: DealRow | undefined): boolean {
  return row?.outcome === 'won' || row?.outcome === 'won with help';
}

export function allRows(rows = ''): DealRow[] {
  return Array.from({ length: rows.length / ROW_LENGTH }, (_, index) => rowAt(rows, index));
}

/** The text of each row, by its deal's key. This is several times quicker than reading the rows. */
export function rowTexts(rows = ''): Map<number, string> {
  const texts = new Map<number, string>();
  for (let offset = 0; offset < rows.length; offset += ROW_LENGTH)
    texts.set(keyAt(rows, offset), rows.slice(offset, offset + ROW_LENGTH));
  return texts;
}

export function someRow(rows: string, holds: (row: DealRow) => boolean): boolean {
  for (let index = 0; index < rows.length / ROW_LENGTH; index++) if (holds(rowAt(rows, index))) return true;
  return false;
}

export function findRow(rows: string | undefined, id: DealId): DealRow | undefined {
  const index = indexOfRow(rows ?? '', id);
  return index < 0 ? undefined : rowAt(rows!, index);
}

/** Searches the text for the five digits that depend only on the key, which is far quicker than reading each row. */
export function indexOfRow(rows: string, id: DealId): number {
  const wanted = digits(keyOf(id) * 4, 6).slice(1);
  for (let at = rows.indexOf(wanted); at >= 0; at = rows.indexOf(wanted, at + 1))
    if (at % ROW_LENGTH === 1 && keyAt(rows, at - 1) === keyOf(id)) return (at - 1) / ROW_LENGTH;
  return -1;
}

/** Replaces a deal's row, in the same place or at the front. A new row always goes to the front. */
export function withRow(rows: string, row: DealRow, place: 'first' | 'same'): string {
  const offset = indexOfRow(rows, row.id) * ROW_LENGTH;
  if (offset < 0) return packRow(row) + rows;
  const before = rows.slice(0, offset);
  return (place === 'first' ? packRow(row) + before : before + packRow(row)) + rows.slice(offset + ROW_LENGTH);
}

/** Takes the better value of each field. The date is the first row's, if it has one. */
export function mergeRow(first: DealRow, second: DealRow): DealRow {
  const [one, other] = [first, second].flatMap((row) => parOf(row) ?? []);
  const par = one && mergeFigures(one, other);
  const won = [first, second].filter(isWonRow);
  return {
    id: first.id,
    outcome: DEAL_OUTCOMES[Math.max(DEAL_OUTCOMES.indexOf(first.outcome), DEAL_OUTCOMES.indexOf(second.outcome))]!,
    date: first.date ?? second.date,
    tries: Math.max(first.tries, second.tries),
    best: fewerMoves(first.best, second.best),
    par: par?.moves,
    isProved: par !== undefined && isProved(par),
    countsAgain: won.length > 0 && won.every((row) => row.countsAgain),
  };
}

function parOf(row: DealRow): ParFigure | undefined {
  return row.par === undefined ? undefined : { moves: row.par, lowerBound: row.isProved ? row.par : 0 };
}

/** A number of moves that is too large for its digits is left out. */
export function packRow(row: DealRow): string {
  const { id, outcome, date, tries, best = 0, par = 0, countsAgain } = row;
  const day = date === undefined ? 0 : Math.max(1, Math.min(dayOf(date) - DAY_ZERO, MOST.days));
  const result = DEAL_OUTCOMES.indexOf(outcome) + (outcome === 'won' && best <= MOST.best ? best : 0);
  const moves = result * 512 + (par && par <= MOST.par ? par * 2 + Number(row.isProved) : 0);
  const played = day * 8 + Math.min(tries, MOST.tries);
  return digits(keyOf(id) * 4 + (countsAgain ? 1 : 0), 6) + digits(played, 3) + digits(moves, 3);
}

export function rowAt(rows: string, index: number): DealRow {
  const offset = index * ROW_LENGTH;
  const deal = readDigits(rows, offset, 6);
  const played = readDigits(rows, offset + 6, 3);
  const moves = readDigits(rows, offset + 9, 3);
  const result = moves >> 9;
  return {
    id: idOf(Math.floor(deal / 4)),
    outcome: DEAL_OUTCOMES[Math.min(result, WON)]!,
    date: played < 8 ? undefined : dateOf(DAY_ZERO + (played >> 3)),
    tries: played % 8,
    best: result > WON ? result - WON : undefined,
    par: (moves >> 1) & 255 || undefined,
    isProved: moves % 2 === 1,
    countsAgain: deal % 2 === 1,
  };
}

export function readDigits(rows: string, offset: number, length: number): number {
  let value = 0;
  for (let at = offset + length - 1; at >= offset; at--) value = value * 64 + VALUES[rows.charCodeAt(at)]!;
  return value;
}

function keyAt(rows: string, offset: number): number {
  return Math.floor(readDigits(rows, offset, 6) / 4);
}

function digits(value: number, length: number): string {
  return length === 0 ? '' : DIGITS.charAt(value % 64) + digits(Math.floor(value / 64), length - 1);
}
