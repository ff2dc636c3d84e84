// One game's previous deals as one string, in the order of their ids, 13 digits a row. This is a stored format.
// Six digits hold the id and the outcome, four the stamp, and three the fewest moves and the par.
import type { DealId } from '../../../engine/deal';

/** Worst to best. */
export const OUTCOMES = ['unfinished', 'given up', 'won with help', 'won'] as const;

export interface DealRow {
  readonly id: DealId;
  readonly outcome: (typeof OUTCOMES)[number];
  /** When it was last played: see `stampOf`. */
  readonly stamp: number;
  /** The fewest moves of an unassisted win. */
  readonly best?: number;
  readonly par?: number;
  readonly isProved: boolean;
}

const ROW_LENGTH = 13;
const MOST_MOVES = { best: 511, par: 255 } as const;
/** A day has this many places, in the order that its deals were played. */
export const PLACES_A_DAY = 512;
/** 2000-01-01. The last that fits is in 2089. */
const FIRST_DAY = 10_957;
/** How many rows a merge compares at once. */
const STRETCH = 128;
const LAST_STAMP = 64 ** 4 - 1;
const DIGITS = '-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz';
const VALUES = new Uint8Array(128);
[...DIGITS].forEach((digit, value) => (VALUES[digit.charCodeAt(0)] = value));
const FIRST_VALUE: Readonly<Record<DealId['kind'], number>> = { numbered: 0, riffled: 2 ** 33, board: 3 * 2 ** 32 };

export function stampOf(day: number, place = 0): number {
  return Math.max(0, Math.min((day - FIRST_DAY) * PLACES_A_DAY + Math.min(place, PLACES_A_DAY - 1), LAST_STAMP));
}

export function dayOfStamp(stamp: number): number {
  return FIRST_DAY + Math.floor(stamp / PLACES_A_DAY);
}

export function rowCount(rows: string): number {
  return rows.length / ROW_LENGTH;
}

export function stampAt(rows: string, index: number): number {
  return read(rows, index, 6, 10);
}

export function rowAt(rows: string, index: number): DealRow {
  const [name, moves] = [nameAt(rows, index), read(rows, index, 10, 13)];
  const kind = name >= FIRST_VALUE.board ? 'board' : name >= FIRST_VALUE.riffled ? 'riffled' : 'numbered';
  return {
    id: { kind, value: name - FIRST_VALUE[kind] },
    outcome: OUTCOMES[read(rows, index, 5, 6) % 4]!,
    stamp: stampAt(rows, index),
    best: moves >> 9 || undefined,
    par: (moves >> 1) & 255 || undefined,
    isProved: moves % 2 === 1,
  };
}

export function allRows(rows: string): DealRow[] {
  return Array.from({ length: rowCount(rows) }, (_, index) => rowAt(rows, index));
}

/** In any order; rows of one deal are merged. */
export function packRows(rows: readonly DealRow[]): string {
  const merged: DealRow[] = [];
  for (const row of [...rows].sort((first, second) => nameOf(first.id) - nameOf(second.id))) {
    const last = merged.at(-1);
    merged.push(last && nameOf(last.id) === nameOf(row.id) ? mergeRow(merged.pop()!, row) : row);
  }
  return merged.map(packRow).join('');
}

export function findRow(rows: string, id: DealId): DealRow | undefined {
  const [name, index] = [nameOf(id), placeOf(rows, nameOf(id))];
  return index < rowCount(rows) && nameAt(rows, index) === name ? rowAt(rows, index) : undefined;
}

/** The index of the first row, from `low` on, whose name is no less than this one. */
function placeOf(rows: string, name: number, low = 0): number {
  for (let high = rowCount(rows); low < high;) {
    const middle = (low + high) >> 1;
    if (nameAt(rows, middle) < name) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Stretches that need no change are copied whole, since most merges differ in one row of thousands. */
export function mergeRows(first: string, second: string): string {
  if (first === second || !second) return first;
  if (!first) return second;
  const parts: string[] = [];
  let [index, copied] = [0, 0];
  for (let other = 0; other < rowCount(second); other++) {
    const name = nameAt(second, other);
    index = placeOf(first, name, index);
    if (other % STRETCH === 0 && slice(first, index, STRETCH) === slice(second, other, STRETCH)) {
      [index, other] = [Math.min(index + STRETCH, rowCount(first)), other + STRETCH - 1];
      continue;
    }
    const row = slice(second, other, 1);
    if (row === slice(first, index, 1)) continue;
    parts.push(first.slice(copied * ROW_LENGTH, index * ROW_LENGTH));
    const isKnown = index < rowCount(first) && nameAt(first, index) === name;
    parts.push(isKnown ? packRow(mergeRow(rowAt(first, index++), rowAt(second, other))) : row);
    copied = index;
  }
  return parts.join('') + first.slice(copied * ROW_LENGTH);
}

export function filterRows(rows: string, keeps: (index: number) => boolean): string {
  const parts: string[] = [];
  let from = 0;
  for (let index = 0; index < rowCount(rows); index++) {
    if (keeps(index)) continue;
    parts.push(rows.slice(from * ROW_LENGTH, index * ROW_LENGTH));
    from = index + 1;
  }
  return parts.join('') + rows.slice(from * ROW_LENGTH);
}

/** Leaves out each row that is cut short or holds anything but digits, and puts the rest in order. */
export function readableRows(stored: string): string {
  let isSound = stored.length % ROW_LENGTH === 0 && /^[\w-]*$/.test(stored);
  for (let index = 0, last = -1; isSound && index < rowCount(stored); index++) {
    const name = nameAt(stored, index);
    isSound = name > last;
    last = name;
  }
  if (isSound) return stored;
  return packRows((stored.match(/[^]{13}/g) ?? []).flatMap((row) => (/[^\w-]/.test(row) ? [] : rowAt(row, 0))));
}

function slice(rows: string, index: number, count: number): string {
  return rows.slice(index * ROW_LENGTH, (index + count) * ROW_LENGTH);
}

function mergeRow(first: DealRow, second: DealRow): DealRow {
  const least = (one?: number, other?: number): number | undefined =>
    one && other ? Math.min(one, other) : (one ?? other);
  const par = least(first.par, second.par);
  return {
    id: first.id,
    outcome: OUTCOMES[Math.max(OUTCOMES.indexOf(first.outcome), OUTCOMES.indexOf(second.outcome))]!,
    stamp: Math.max(first.stamp, second.stamp),
    best: least(first.best, second.best),
    par,
    isProved: [first, second].some((row) => row.par === par && row.isProved),
  };
}

/** A count too large for its digits is left out. */
function packRow({ id, outcome, stamp, best = 0, par = 0, isProved }: DealRow): string {
  const moves =
    (best <= MOST_MOVES.best ? best << 9 : 0) + (par && par <= MOST_MOVES.par ? par * 2 + Number(isProved) : 0);
  return digits(nameOf(id) * 4 + OUTCOMES.indexOf(outcome), 6) + digits(stamp, 4) + digits(moves, 3);
}

function nameOf({ kind, value }: DealId): number {
  return FIRST_VALUE[kind] + value;
}

function nameAt(rows: string, index: number): number {
  return Math.floor(read(rows, index, 0, 6) / 4);
}

function digits(value: number, length: number): string {
  return length === 0 ? '' : digits(Math.floor(value / 64), length - 1) + DIGITS.charAt(value % 64);
}

function read(rows: string, index: number, start: number, end: number): number {
  let value = 0;
  for (let at = index * ROW_LENGTH + start; at < index * ROW_LENGTH + end; at++)
    value = value * 64 + VALUES[rows.charCodeAt(at)]!;
  return value;
}
