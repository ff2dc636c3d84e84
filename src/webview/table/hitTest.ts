import { type Card, SUITS, type Suit } from '../../engine/card';
import { type Pile, type Position, cardsIn, isColumn } from '../../engine/position';
import type { Box, Point } from '../geometry';
import type { Target } from '../input/interaction';
import { type Layout, cardBox, slotBox } from './layout';

/** A column takes clicks and drops all the way down the table. */
function reach(layout: Layout, pile: Pile): Box {
  const slot = slotBox(layout, pile);
  return isColumn(pile) ? { ...slot, height: layout.table.height - slot.y } : slot;
}

function overlap(first: Box, second: Box): number {
  const across = Math.min(first.x + first.width, second.x + second.width) - Math.max(first.x, second.x);
  const down = Math.min(first.y + first.height, second.y + second.height) - Math.max(first.y, second.y);
  return Math.max(0, across) * Math.max(0, down);
}

function covers(box: Box, point: Point): boolean {
  return overlap(box, { ...point, width: 1, height: 1 }) > 0;
}

export function foundationAt({ wells }: Layout, point: Point): Suit | undefined {
  return SUITS.find((suit) => covers(wells[suit]!, point));
}

export function targetAt(layout: Layout, position: Position, point: Point): Target | undefined {
  const pile = layout.piles.find((candidate) => covers(reach(layout, candidate), point));
  if (!pile) return undefined;
  const under = cardsIn(position, pile).filter((card) => covers(cardBox(layout, card), point));
  return { pile, card: under.at(-1) };
}

interface Drag {
  readonly card: Card;
  readonly from: Pile;
  readonly offset: Point;
}

/** The piles that a dragged card touches, with the share of the card that lies on each, largest first. */
function touched(layout: Layout, { card, offset }: Drag): { pile: Pile; share: number }[] {
  const start = cardBox(layout, card);
  const box = { ...start, x: start.x + offset.x, y: start.y + offset.y };
  return layout.piles
    .map((pile) => ({ pile, share: overlap(box, reach(layout, pile)) / (box.width * box.height) }))
    .filter(({ share }) => share > 0)
    .sort((first, second) => second.share - first.share);
}

/**
 * The legal pile that a dragged card overlaps most. If there is none, the illegal one that it overlaps most, so that
 * the host can say why. Undefined if the card is back on its own pile.
 */
export function dropPile(layout: Layout, drag: Drag, legal: readonly Pile[]): Pile | undefined {
  const piles = touched(layout, drag);
  // A card that is put back where it came from may brush a neighbour.
  if (piles.some(({ pile, share }) => pile === drag.from && share > 1 / 2)) return undefined;
  const chosen = piles.find(({ pile }) => legal.includes(pile)) ?? piles[0];
  return chosen?.pile === drag.from ? undefined : chosen?.pile;
}

/** For strict play: the pile that a dragged card plainly lies on, legal or not. */
export function plainDropPile(layout: Layout, drag: Drag): Pile | undefined {
  const [most, next] = touched(layout, drag);
  const isPlain = most && most.share > 1 / 3 && most.share > 2 * (next?.share ?? 0);
  return isPlain && most.pile !== drag.from ? most.pile : undefined;
}
