// The columns that a board's lines make, if they are columns, rows or a broken deal.
import { DECK } from '../card';
import { type Result, ok } from '../result';
import { COLUMN_RANGE } from '../rules';
import { counted } from '../wording';
import type { BoardText } from './boardText';
import { type CardLine, isColumnCount } from './cardLine';
import { isPlaceholder } from './cardText';
import type { Fault } from './fault';
import { type Grid, gridOf, hasGaps, spacedGridOf } from './grid';
import { type Token, refuse } from './lines';

export interface Candidate {
  readonly label: string;
  readonly columns: readonly (readonly Token[])[];
  /** Why it is never taken unasked. */
  readonly doubt?: string;
}

export interface Expectation {
  /** The numbers of columns that need no more proof. */
  readonly widths: readonly number[];
  /** Whether columns of these lengths are a new deal. */
  readonly isNewDeal: (columns: readonly { readonly length: number }[]) => boolean;
}

export const IN_COLUMNS = 'Each line is a column';
const IN_ROWS = 'Each line is a row';
const MARK_GAPS = 'write `--` for each gap in a row';

/** A line a column. Where there are too few, blank lines may be the empty ones. */
export function asColumns(tableau: readonly CardLine[], { widths, isNewDeal }: Expectation): Candidate[] {
  const columns = tableau.map(({ words }) => words);
  const isNumbered = tableau.every(({ number }) => number !== undefined);
  if (widths.includes(columns.length) || (isColumnCount(columns.length) && (isNewDeal(columns) || isNumbered)))
    return [{ label: IN_COLUMNS, columns }];
  const empty = (count: number): Token[][] => Array.from({ length: Math.min(count, COLUMN_RANGE.max + 1) }, () => []);
  const inner = tableau.flatMap(({ line, words }, index) => [...empty(index > 0 ? line.blanksAbove : 0), words]);
  const [above, below] = [empty(tableau[0]?.line.blanksAbove ?? 0), empty(tableau.at(-1)?.line.blanksBelow ?? 0)];
  const label = `${IN_COLUMNS}, and a blank line an empty one`;
  if (widths.includes(inner.length)) return [{ label, columns: inner }];
  if (!widths.includes(above.length + inner.length + below.length)) return [];
  // Blank lines above the cards may be only spacing, with those below them lost.
  const other = { label: `${IN_COLUMNS}, and the last ones are empty`, columns: [...inner, ...below, ...above] };
  return [{ label, columns: [...above, ...inner, ...below] }, ...(above.length > 0 ? [other] : [])];
}

export function asRows(board: BoardText, expected: Expectation): Result<Candidate[], Fault[]> {
  const [seen, grid] = [asTheyLook(board, expected), spacedGridOf(board.tableau)];
  const spaced = grid && byGrid(board, grid, expected);
  const other = spaced?.ok ? spaced.value.find(({ doubt }) => !doubt) : undefined;
  if (!other) return seen;
  const differs = ({ columns }: Candidate): boolean =>
    columns.length !== other.columns.length || columns.some(({ length }, at) => length !== other.columns[at]!.length);
  const rivals = seen.ok ? seen.value.filter((each) => !each.doubt && differs(each)) : [];
  return ok([...rivals, { ...other, label: `${IN_ROWS}, with one space for a gap` }]);
}

function asTheyLook(board: BoardText, expected: Expectation): Result<Candidate[], Fault[]> {
  const { tableau, marks } = board;
  const empty = { rows: [], width: marks.length || expected.widths[0]!, keepsGaps: true };
  const rows = byGrid(board, tableau.length > 0 ? gridOf(tableau, marks) : empty, expected);
  if (rows.ok && rows.value.every(({ doubt }) => !doubt)) return rows;
  // Full rows have no gaps, whatever their spacing, so those of a new deal need not line up.
  const [full, last] = [tableau.slice(0, -1), tableau.at(-1)];
  const width = expected.widths.find((each) => full.every(({ words }) => words.length === each));
  if (!width || !last?.words[0] || hasGaps([last]) || last.words.length > width) return rows;
  const isIndented = full.every(({ words }) => words[0]!.start < last.words[0]!.start);
  const columns = Array.from({ length: width }, (_, slot) => tableau.flatMap(({ words }) => words[slot] ?? []));
  return !isIndented && isSingleSpaced(last) && expected.isNewDeal(columns) ? ok([{ label: IN_ROWS, columns }]) : rows;
}

function isSingleSpaced({ words }: CardLine): boolean {
  return words.slice(1).every(({ start }, at) => start === words[at]!.start + words[at]!.text.length + 1);
}

function byGrid(
  { tableau, marks, first }: BoardText,
  grid: Grid | undefined,
  { widths, isNewDeal }: Expectation,
): Result<Candidate[], Fault[]> {
  const bare = tableau.find(({ words }) => words.length === 0);
  if (bare) return refuse(bare.line, 'This row has no cards');
  const longer = tableau.findIndex(({ words }, row) => row > 0 && words.length > tableau[row - 1]!.words.length);
  if (longer >= 0) {
    const { line, words } = tableau[longer - 1]!;
    return refuse(line, `This row has ${counted(words.length, 'card')}, fewer than the row below it`);
  }
  const rows = grid?.rows ?? tableau.map(({ words }) => words);
  const width = grid?.width ?? rows[0]!.length;
  const columns: Token[][] = Array.from({ length: width }, () => []);
  for (const [depth, row] of rows.entries()) {
    for (const [slot, cell] of row.entries()) {
      if (!cell || isPlaceholder(cell)) continue;
      if (columns[slot]!.push(cell) !== depth + 1) return refuse(cell, 'This card stands below a gap in its column');
    }
  }
  const isClosedUp = !grid?.keepsGaps && !isNewDeal(columns) && rows.some((row) => row.length < width);
  const unclear = `The short rows do not show which columns their cards are in: ${MARK_GAPS}`;
  const doubt = !grid || isClosedUp ? unclear : undefined;
  const isProved = marks.length === width || isNewDeal(columns) || (width > Math.max(...widths) && grid?.keepsGaps);
  const wanted = marks.length > width ? marks.length : widths.find((each) => each > width);
  if (marks.length <= width && (widths.includes(width) || (isProved && isColumnCount(width))))
    return ok([{ label: IN_ROWS, columns, doubt }]);
  if (wanted === undefined)
    return refuse(
      first,
      `A game has ${COLUMN_RANGE.min} to ${COLUMN_RANGE.max} columns, and this row has ${width} cards`,
    );
  const padded = Array.from({ length: wanted }, (_, slot) => columns[slot] ?? []);
  return ok([{ label: IN_ROWS, columns: padded, doubt: `The rows show ${width} of ${wanted} columns: ${MARK_GAPS}` }]);
}

/** A new deal, in either layout, whose lines have been broken. */
export function mended(tableau: readonly CardLine[], { widths }: Expectation): Candidate[] {
  const cards = tableau.flatMap(({ words }) => words);
  if (cards.length < DECK.length) return [];
  const ends = tableau.map(({ words }) => cards.indexOf(words.at(-1)!) + 1);
  return widths.flatMap((width) => {
    const lengths = dealtLengths(width, cards.length);
    const columnEnds = lengths.map((_, index) => lengths.slice(0, index + 1).reduce((sum, length) => sum + length));
    const rowEnds = Array.from({ length: lengths[0]! }, (_, row) => Math.min((row + 1) * width, cards.length));
    const ways = [
      { noun: 'row', ends: rowEnds, columns: lengths.map((_, slot) => cards.filter((_, at) => at % width === slot)) },
      {
        noun: 'column',
        ends: columnEnds,
        columns: columnEnds.map((end, slot) => cards.slice(end - lengths[slot]!, end)),
      },
    ];
    return ways
      .filter((way) => way.ends.length < ends.length && way.ends.every((end) => ends.includes(end)))
      .map(({ noun, ends: wanted, columns }) => {
        const broken = tableau[ends.findIndex((end) => !wanted.includes(end))] ?? tableau[0]!;
        const doubt = `A ${noun} of this new deal is broken in two at the end of line ${broken.line.source.index + 1}`;
        return { label: `A new deal in ${noun}s, with a stray line break`, columns, doubt };
      });
  });
}

export function dealtLengths(width: number, cards: number): number[] {
  return Array.from({ length: width }, (_, column) => Math.ceil((cards - column) / width));
}
