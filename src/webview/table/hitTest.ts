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

/**
 * The legal pile that a dragged card overlaps most. Failing that, the one it overlaps most, for the host
 * to say why not; nothing if that is its own.
 */
export function dropPile(
  layout: Layout,
  { card, from, offset }: { readonly card: Card; readonly from: Pile; readonly offset: Point },
  legal: readonly Pile[],
): Pile | undefined {
  const start = cardBox(layout, card);
  const box = { ...start, x: start.x + offset.x, y: start.y + offset.y };
  const area = (pile: Pile): number => overlap(box, reach(layout, pile));
  const touched = layout.piles.filter((pile) => area(pile) > 0).sort((first, second) => area(second) - area(first));
  // A card that is put back where it came from may brush a neighbour.
  if (area(from) > (box.width * box.height) / 2) return undefined;
  const pile = touched.find((candidate) => legal.includes(candidate)) ?? touched[0];
  return pile === from ? undefined : pile;
}
