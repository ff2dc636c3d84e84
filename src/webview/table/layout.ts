import { type Card, DECK, SUITS, rankOf, suitOf } from '../../engine/card';
import {
  type Pile,
  type Position,
  cardsIn,
  columnsOf,
  depotsOf,
  isColumn,
  pilesOf,
  sourcesOf,
} from '../../engine/position';
import type { Box, Point, Size } from '../geometry';

export interface Place extends Point {
  readonly z: number;
  readonly pile: Pile;
}

export interface Layout {
  readonly table: Size;
  readonly card: Size;
  /** The piles that this game has. */
  readonly piles: readonly Pile[];
  readonly slots: ReadonlyMap<Pile, Box>;
  /** The four foundations, by suit. */
  readonly wells: readonly Box[];
  /** Cards are dealt from here, whether or not it is drawn. */
  readonly deck: Box;
  readonly hasRoomForDeck: boolean;
  /** By card. */
  readonly places: readonly Place[];
}

// In card widths.
const CARD_HEIGHT = 1.4;
const MARGIN = 0.11;
const COLUMN_GAP = { least: 0.08, usual: 0.32, most: 0.46 };
const TOP_GAP = { least: 0.05, withDeck: 0.1, most: 0.16 };
/** Between the depots and the foundations. */
const PARTING = { least: 0.25, withDeck: 0.76 };
const LABEL = 0.24;
const DECK_WIDTH = 0.5;
/** A covered card shows at least its top strip, and more where the table is tall. */
const FAN = { least: 0.27, most: 1.1 };

/** Cards shrink only when a column outgrows its dealt length by one of these, so their size seldom changes in play. */
const PLANNED_GROWTH = [5, 8, 12];
const LEAST_LABEL_PIXELS = 15;

export function layOut(table: Size, position: Position): Layout {
  const [columns, depots] = [columnsOf(position), depotsOf(position)];
  const dealt = Math.ceil(DECK.length / columns.length);
  const longest = Math.max(...position.columns.map((cards) => cards.length));
  const lengths = PLANNED_GROWTH.map((growth) => dealt + growth);
  const widthFor = (topRows: number, length: number): number => cardWidth(table, position, topRows, length);
  // Many depots in a narrow table take a row of their own, below the foundations.
  const isStacked = depots.length > SUITS.length && widthFor(2, lengths[0]!) > 1.08 * widthFor(1, lengths[0]!);
  const width = widthFor(isStacked ? 2 : 1, lengths.find((length) => length >= longest) ?? longest);
  const card = { width, height: Math.round(width * CARD_HEIGHT) };
  const box = (x: number, y: number): Box => ({ x: Math.round(x), y: Math.round(y), ...card });
  const above = Math.max(LEAST_LABEL_PIXELS, LABEL * width) + (MARGIN * width) / 2;
  const depotY = isStacked ? 2 * above + card.height : above;
  const columnY = depotY + card.height + above;

  const { topSpan, topGap, parting, gap } = spacing(table.width / width - 2 * MARGIN, position, isStacked);
  const [topLeft, topPitch] = [(table.width - topSpan * width) / 2, (1 + topGap) * width];
  const left = (table.width - span(columns.length, gap) * width) / 2;
  const wells = SUITS.map((suit) => box(table.width - topLeft - width - (3 - suit) * topPitch, above));
  const slots = new Map<Pile, Box>([
    ...columns.map((pile, index): [Pile, Box] => [pile, box(left + index * (1 + gap) * width, columnY)]),
    ...depots.map((pile, index): [Pile, Box] => [pile, box(topLeft + index * topPitch, depotY)]),
    ['F', { ...wells[0]!, width: wells[3]!.x + width - wells[0]!.x }],
  ]);

  const places: Place[] = [];
  const room = table.height - columnY - card.height - MARGIN * width;
  for (const pile of sourcesOf(position)) {
    const cards = cardsIn(position, pile);
    const fan = Math.min(FAN.most * width, room / Math.max(cards.length - 1, dealt + 1));
    const { x, y } = slots.get(pile)!;
    cards.forEach((held, index) => (places[held] = { x, y: Math.round(y + index * fan), z: index + 1, pile }));
  }
  for (const home of cardsIn(position, 'F')) {
    const { x, y } = wells[suitOf(home)]!;
    places[home] = { x, y, z: rankOf(home), pile: 'F' };
  }
  const deck = {
    x: Math.round(wells[0]!.x - ((parting + DECK_WIDTH) * width) / 2),
    y: Math.round(above + (card.height * (1 - DECK_WIDTH)) / 2),
    width: Math.round(DECK_WIDTH * width),
    height: Math.round(DECK_WIDTH * card.height),
  };
  const hasRoomForDeck = parting > PARTING.withDeck - 0.01;
  return { table, card, piles: pilesOf(position), slots, wells, deck, hasRoomForDeck, places };
}

/** The width of a row of cards, in card widths. */
function span(cards: number, gap: number): number {
  return cards + Math.max(0, cards - 1) * gap;
}

/** The widest card that leaves room for every pile, and for a column of `length` cards. */
function cardWidth(table: Size, { columns, depots }: Position, topRows: number, length: number): number {
  const beside = topRows === 1 ? PARTING.least + span(SUITS.length, TOP_GAP.least) : 0;
  const across = Math.max(span(columns.length, COLUMN_GAP.least), span(depots.length, TOP_GAP.least) + beside);
  const rows = topRows + 1;
  const down = rows * (CARD_HEIGHT + MARGIN / 2) + (length - 1) * FAN.least + MARGIN;
  const width = Math.min(
    table.width / (across + 2 * MARGIN),
    table.height / (down + rows * LABEL),
    (table.height - rows * LEAST_LABEL_PIXELS) / down,
  );
  return Math.max(1, Math.floor(width));
}

/** Shares out `room` across the table, in card widths. The deck gets only what the piles leave over. */
function spacing(
  room: number,
  position: Position,
  isStacked: boolean,
): Record<'topSpan' | 'topGap' | 'parting' | 'gap', number> {
  const [columns, depots] = [position.columns.length, position.depots.length];
  const topRow = (gap: number, parting: number): number =>
    span(depots, gap) + (isStacked ? 0 : parting + span(SUITS.length, gap));
  const wanted = Math.max(span(columns, COLUMN_GAP.usual), topRow(TOP_GAP.most, PARTING.withDeck + TOP_GAP.most));
  const shared = Math.min(room, wanted);
  const topGaps = topRow(1, 0) - topRow(0, 0);
  const hasDeck = shared >= topRow(TOP_GAP.withDeck, PARTING.withDeck);
  const topGap = Math.min(TOP_GAP.most, (shared - topRow(0, hasDeck ? PARTING.withDeck : PARTING.least)) / topGaps);
  // Stacked rows keep to one grid.
  const topSpan = isStacked ? topRow(topGap, 0) : shared;
  const parting = topSpan - span(SUITS.length, topGap) - (isStacked ? 0 : span(depots, topGap));
  return { topSpan, topGap, parting, gap: Math.min(COLUMN_GAP.most, (shared - columns) / (columns - 1)) };
}

/** Where `card` would come to rest on a pile, near enough to point at. */
export function landing(layout: Layout, position: Position, card: Card, pile: Pile): Box {
  if (pile === 'F') return layout.wells[suitOf(card)]!;
  const last = isColumn(pile) ? cardsIn(position, pile).at(-1) : undefined;
  return last === undefined ? slotBox(layout, pile) : cardBox(layout, last);
}

export function slotBox(layout: Layout, pile: Pile): Box {
  return layout.slots.get(pile)!;
}

export function cardBox(layout: Layout, card: Card): Box {
  const { x, y } = layout.places[card]!;
  return { x, y, ...layout.card };
}
