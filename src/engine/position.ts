import { type Card, DECK, KING, SUITS, cardOf, rankOf, suitOf } from './card';
import type { Rules } from './rules';

/** Every pile that any game has. A position has the first few columns and the first few cells. */
export const COLUMNS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'] as const;
/** F and H are left out, since both mean the foundations. */
export const CELLS = ['A', 'B', 'C', 'D', 'E', 'G', 'I', 'J'] as const;
export const PILES = [...COLUMNS, ...CELLS, 'F'] as const;

export type Column = (typeof COLUMNS)[number];
export type Cell = (typeof CELLS)[number];
/** `F` stands for all four foundations: a card's suit picks its own. */
export type Pile = (typeof PILES)[number];

export interface Position {
  /** Each with its most covered card first. */
  readonly columns: readonly (readonly Card[])[];
  readonly cells: readonly (Card | null)[];
  /** The highest rank at home, by suit; 0 for none. */
  readonly foundations: readonly number[];
}

/** Every line of the solver's is replayed move by move, so finding a pile must not take a search. */
const INDEX_BY_CODE = new Uint8Array(128);
for (const piles of [COLUMNS, CELLS]) piles.forEach((pile, index) => (INDEX_BY_CODE[pile.charCodeAt(0)] = index));
const LAST_DIGIT = '9'.charCodeAt(0);

export function isPile(text: string): text is Pile {
  return (PILES as readonly string[]).includes(text);
}

export function isColumn(pile: Pile): pile is Column {
  return pile.charCodeAt(0) <= LAST_DIGIT;
}

export function isCell(pile: Pile): pile is Cell {
  return !isColumn(pile) && pile !== 'F';
}

export function columnsOf({ columns }: Position): Column[] {
  return COLUMNS.slice(0, columns.length);
}

export function cellsOf({ cells }: Position): Cell[] {
  return CELLS.slice(0, cells.length);
}

/** The piles that a card can leave. */
export function sourcesOf(position: Position): Pile[] {
  return [...columnsOf(position), ...cellsOf(position)];
}

export function pilesOf(position: Position): Pile[] {
  return [...sourcesOf(position), 'F'];
}

/** A column's place among the columns, or a cell's among the cells. */
export function indexOfPile(pile: Column | Cell): number {
  return INDEX_BY_CODE[pile.charCodeAt(0)]!;
}

export function hasPile({ columns, cells }: Position, pile: Pile): boolean {
  return pile === 'F' || indexOfPile(pile) < (isColumn(pile) ? columns : cells).length;
}

/** A pile's cards, most covered first. The foundations list suit after suit. */
export function cardsIn(position: Position, pile: Pile): readonly Card[] {
  if (isColumn(pile)) return position.columns[indexOfPile(pile)] ?? [];
  if (isCell(pile)) {
    const card = position.cells[indexOfPile(pile)] ?? null;
    return card === null ? [] : [card];
  }
  return SUITS.flatMap((suit) =>
    Array.from({ length: position.foundations[suit]! }, (_, below) => cardOf(below + 1, suit)),
  );
}

export function topCard(position: Position, pile: Pile): Card | undefined {
  if (isCell(pile)) return position.cells[indexOfPile(pile)] ?? undefined;
  const cards = cardsIn(position, pile);
  return cards[cards.length - 1];
}

export function pileOf(position: Position, card: Card): Pile {
  return sourcesOf(position).find((pile) => cardsIn(position, pile).includes(card)) ?? 'F';
}

/** `card` and the cards that cover it. */
export function cardsFrom(position: Position, card: Card): readonly Card[] {
  const pile = pileOf(position, card);
  if (pile === 'F') return [card];
  const cards = cardsIn(position, pile);
  return cards.slice(cards.indexOf(card));
}

export function emptyPiles<Kind extends Pile>(position: Position, piles: readonly Kind[]): Kind[] {
  return piles.filter((pile) => cardsIn(position, pile).length === 0);
}

export function isNextHome(position: Position, card: Card): boolean {
  return position.foundations[suitOf(card)] === rankOf(card) - 1;
}

export function countHome({ foundations }: Position): number {
  return foundations.reduce((sum, rank) => sum + rank, 0);
}

export function isWon(position: Position): boolean {
  return position.foundations.every((rank) => rank === KING);
}

/** Lays 52 cards out in rows across the columns, and the last ones into the cells. */
export function dealAcross({ columns, cells, dealtToCells }: Rules, deck: readonly Card[]): Position {
  const inColumns = deck.slice(0, deck.length - dealtToCells);
  const dealt = Array.from({ length: columns }, (): Card[] => []);
  inColumns.forEach((card, index) => dealt[index % columns]!.push(card));
  return {
    columns: dealt,
    cells: Array.from({ length: cells }, (_, cell) => deck[inColumns.length + cell] ?? null),
    foundations: SUITS.map(() => 0),
  };
}

/** Whether all 52 cards lie as a deal leaves them. */
export function isFreshDeal(rules: Rules, position: Position): boolean {
  const { columns } = dealAcross(rules, DECK);
  const isNoneHome = position.foundations.every((rank) => rank === 0);
  return isNoneHome && columns.every((cards, column) => cards.length === position.columns[column]?.length);
}
