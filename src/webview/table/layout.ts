import { type Card, DECK, SUITS, rankOf, suitOf } from '../../engine/card';
import {
  type Pile,
  type Position,
  cardsIn,
  columnsOf,
  cellsOf,
  isColumn,
  pilesOf,
  sourcesOf,
} from '../../engine/position';
import type { Preferences } from '../../preferences';
import type { Box, Point, Size } from '../geometry';

export interface Place extends Point {
  readonly z: number;
  readonly pile: Pile;
}

/**
 * Where the free cells and foundations stand: in one row above the columns, in two rows on a narrow table with many
 * cells, or on either side of the columns on a low one.
 */
type Arrangement = 'above' | 'stacked' | 'beside';

export interface Layout {
  readonly table: Size;
  readonly card: Size;
  readonly arrangement: Arrangement;
  readonly isLargePrint: boolean;
  /** The height of the top of a card, which holds its rank and suit and is never covered. */
  readonly strip: number;
  /** The piles that this game has. */
  readonly piles: readonly Pile[];
  readonly slots: ReadonlyMap<Pile, Box>;
  /** The four foundations, by suit. */
  readonly wells: readonly Box[];
  /** Cards are dealt from here. */
  readonly deck: Box;
  /** By card. */
  readonly places: readonly Place[];
}

// In card widths.
const CARD_HEIGHT = 1.4;
const MARGIN = 0.11;
const COLUMN_GAP = { least: 0.08, usual: 0.32, most: 0.46 };
const CELL_GAP = { least: 0.05, most: 0.16 };
/** Between the free cells, the foundations and, where they stand in one row, the columns. */
const PARTING = { least: 0.25, usual: 0.9 };
const LABEL = 0.24;
const STRIP = { standard: 0.27, large: 0.36, most: 0.56 };
/** A covered card shows at least its strip, and up to this much where the table is tall. */
const MOST_FAN = { standard: 1.1, large: 0.8 };

/** Cards shrink only when a column outgrows its dealt length by one of these, so their size seldom changes in play. */
const CARD_GROWTH = [5, 8, 12];
/** Large print shrinks in the same way, a step sooner. */
const PRINT_GROWTH = [2, ...CARD_GROWTH];
const LEAST_LABEL_PIXELS = 15;
/** On a narrower card, a standard rank is under 10 px high. */
const SMALL_CARD_PIXELS = 56;

export function longestColumn({ columns }: Position): number {
  return Math.max(...columns.map((cards) => cards.length));
}

/** Room is planned for the columns of a whole deal, or for `startLength` if that is shorter. */
export function layOut(
  table: Size,
  position: Position,
  faces: Preferences['cardFaces'],
  startLength = Infinity,
): Layout {
  const dealt = Math.min(startLength, Math.ceil(DECK.length / position.columns.length));
  const longest = longestColumn(position);
  const planned = (growth: readonly number[]): number =>
    growth.map((more) => dealt + more).find((length) => length >= longest) ?? longest;
  const widthFor = (arrangement: Arrangement, length: number): number =>
    cardWidth(table, position, arrangement, (length - 1) * (faces === 'large' ? STRIP.large : STRIP.standard));
  const usualWidth = (arrangement: Arrangement): number => widthFor(arrangement, dealt + CARD_GROWTH[0]!);

  const arrangement = chooseArrangement(position, usualWidth);
  const width = widthFor(arrangement, planned(CARD_GROWTH));
  const card = { width, height: Math.round(width * CARD_HEIGHT) };
  const { slots, wells } = placeSlots(table, card, position, arrangement);
  const room = table.height - slots.get('1')!.y - card.height - MARGIN * width;
  const isLargePrint = faces === 'large' || (faces === 'auto' && usualWidth(arrangement) < SMALL_CARD_PIXELS);
  const strip = isLargePrint
    ? Math.min(STRIP.most * width, room / (planned(PRINT_GROWTH) - 1))
    : STRIP.standard * width;

  const places: Place[] = [];
  for (const pile of sourcesOf(position)) {
    const cards = cardsIn(position, pile);
    const fan = Math.min(
      MOST_FAN[isLargePrint ? 'large' : 'standard'] * width,
      room / Math.max(cards.length - 1, dealt + 1),
    );
    const { x, y } = slots.get(pile)!;
    cards.forEach((held, index) => (places[held] = { x, y: Math.round(y + index * fan), z: index + 1, pile }));
  }
  for (const home of cardsIn(position, 'F')) {
    const { x, y } = wells[suitOf(home)]!;
    places[home] = { x, y, z: rankOf(home), pile: 'F' };
  }
  const deckY = Math.floor(table.height - card.height - MARGIN * width);
  const deck = { x: Math.round((table.width - width) / 2), y: deckY, ...card };
  return { table, card, arrangement, isLargePrint, strip, piles: pilesOf(position), slots, wells, deck, places };
}

/** The usual arrangement, unless another makes the cards clearly larger. */
function chooseArrangement({ cells }: Position, widthWith: (arrangement: Arrangement) => number): Arrangement {
  const usual = widthWith('above');
  if (usual < SMALL_CARD_PIXELS && widthWith('beside') > 1.15 * usual) return 'beside';
  return cells.length > SUITS.length && widthWith('stacked') > 1.08 * usual ? 'stacked' : 'above';
}

/** The width of a row of cards, in card widths. */
function span(cards: number, gap: number): number {
  return cards + Math.max(0, cards - 1) * gap;
}

/** How many free cells, and how many foundations, stand in a row. */
function perRow({ cells }: Position, arrangement: Arrangement): { cells: number; wells: number } {
  const rows = arrangement === 'beside' ? 2 : 1;
  return { cells: Math.ceil(cells.length / rows), wells: SUITS.length / rows };
}

/** The width of all the piles with the given gaps, in card widths. */
function across(position: Position, arrangement: Arrangement, gap: number, cellGap: number, parting: number): number {
  const row = perRow(position, arrangement);
  const columns = span(position.columns.length, gap);
  const cells = span(row.cells, cellGap);
  const wells = span(row.wells, cellGap);
  if (arrangement === 'beside') return cells + columns + wells + 2 * parting;
  return Math.max(columns, arrangement === 'stacked' ? cells : cells + parting + wells);
}

/** The widest card that leaves room for every pile, and for a column whose covered cards take `fanned` widths. */
function cardWidth(table: Size, position: Position, arrangement: Arrangement, fanned: number): number {
  const rows = { beside: 1, above: 2, stacked: 3 }[arrangement];
  const fitting = (count: number, extra: number): number => {
    const down = count * (CARD_HEIGHT + MARGIN / 2) + extra + MARGIN;
    return Math.min(table.height / (down + count * LABEL), (table.height - count * LEAST_LABEL_PIXELS) / down);
  };
  const width = Math.min(
    table.width / (across(position, arrangement, COLUMN_GAP.least, CELL_GAP.least, PARTING.least) + 2 * MARGIN),
    fitting(rows, fanned),
    // Beside the columns, the free cells and the foundations stand in two rows.
    fitting(2, 0),
  );
  return Math.max(1, Math.floor(width));
}

function placeSlots(
  table: Size,
  card: Size,
  position: Position,
  arrangement: Arrangement,
): Pick<Layout, 'slots' | 'wells'> {
  const { width, height } = card;
  const columns = columnsOf(position);
  const row = perRow(position, arrangement);
  // All the gaps open together, from their least to their usual size, as far as the table is wide.
  const least = across(position, arrangement, COLUMN_GAP.least, CELL_GAP.least, PARTING.least);
  const usual = across(position, arrangement, COLUMN_GAP.usual, CELL_GAP.most, PARTING.usual);
  const whole = Math.min(usual, table.width / width - 2 * MARGIN);
  const opened = (from: number, to: number): number => from + ((to - from) * (whole - least)) / (usual - least);
  const cellGap = opened(CELL_GAP.least, CELL_GAP.most);
  const isBeside = arrangement === 'beside';
  const gap = isBeside
    ? opened(COLUMN_GAP.least, COLUMN_GAP.usual)
    : Math.min(COLUMN_GAP.most, (whole - columns.length) / (columns.length - 1));

  // Stacked rows keep to one grid.
  const rowSpan = arrangement === 'stacked' ? span(row.cells, cellGap) : whole;
  const cellsLeft = (table.width / width - rowSpan) / 2;
  const wellsLeft = cellsLeft + rowSpan - span(row.wells, cellGap);
  const offCentre = isBeside ? span(row.cells, cellGap) - span(row.wells, cellGap) : 0;
  const columnsLeft = (table.width / width - span(columns.length, gap) + offCentre) / 2;

  const label = Math.max(LEAST_LABEL_PIXELS, LABEL * width) + (MARGIN * width) / 2;
  const box = (left: number, level: number): Box => ({
    x: Math.round(left * width),
    y: Math.round(label + level * (height + label)),
    ...card,
  });
  const inGrid = (left: number, level: number, length: number, index: number): Box =>
    box(left + (index % length) * (1 + cellGap), level + Math.floor(index / length));
  const cellLevel = arrangement === 'stacked' ? 1 : 0;
  const columnLevel = isBeside ? 0 : cellLevel + 1;
  const wells = SUITS.map((suit) => inGrid(wellsLeft, 0, row.wells, suit));
  const first = wells[0]!;
  const last = wells.at(-1)!;
  const slots = new Map<Pile, Box>([
    ...columns.map((pile, index): [Pile, Box] => [pile, box(columnsLeft + index * (1 + gap), columnLevel)]),
    ...cellsOf(position).map((pile, index): [Pile, Box] => [pile, inGrid(cellsLeft, cellLevel, row.cells, index)]),
    ['F', { ...first, width: last.x + width - first.x, height: last.y + height - first.y }],
  ]);
  return { slots, wells };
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
