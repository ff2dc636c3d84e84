// The lines that hold a board's columns, and the ways to take them.
import { DECK } from '../card';
import type { Result } from '../result';
import { GAMES } from '../rules';
import type { CardLine } from './cardLine';
import type { Fault } from './fault';
import type { Margin } from './grid';
import type { Token } from './lines';

export interface Tableau {
  readonly lines: readonly CardLine[];
  /** Where a fault of the whole board is shown. */
  readonly first: Token;
  /** A mark for each column of a board in rows: a heading, a footer or a ruler. */
  readonly marks: readonly Token[];
  readonly margin: Margin | undefined;
  /** A heading, a top row or a label says that the lines are rows. */
  readonly isInRows: boolean;
  /** The numbers of columns that need no proof. */
  readonly widths: readonly number[];
  /** How many cards are in the free cells. */
  readonly held: number;
}

export type LayoutName =
  | 'columns'
  | 'blank-columns'
  | 'last-columns-empty'
  | 'rows'
  | 'spaced-rows'
  | 'broken-rows'
  | 'cells-right'
  | 'deck';

export interface Layout {
  readonly name: LayoutName;
  readonly columns: readonly (readonly Token[])[];
}

/** Nothing where the lines are plainly of another layout. */
export type Layouts = Result<readonly Layout[], Fault[]> | undefined;

/** Whether columns of these lengths are what a deal leaves. */
export function isNewDeal({ held }: Tableau, columns: Layout['columns']): boolean {
  const isDealt = Object.values(GAMES).some((game) => game.columns === columns.length && game.dealtToCells === held);
  const lengths = dealtLengths(columns.length, DECK.length - held);
  return (held === 0 || isDealt) && columns.every(({ length }, index) => length === lengths[index]);
}

export function isExpectedDeal(tableau: Tableau, { columns }: Layout): boolean {
  return tableau.widths.includes(columns.length) && isNewDeal(tableau, columns);
}

export function dealtLengths(width: number, cards: number): number[] {
  return Array.from({ length: width }, (_, column) => Math.ceil((cards - column) / width));
}

export function dealtAcross(cards: readonly Token[], width: number): Token[][] {
  return Array.from({ length: width }, (_, column) => cards.filter((_, index) => index % width === column));
}
