import type { Card } from './card';
import { type Column, type Position, cardsIn, columnsOf, isNextHome } from './position';

export interface ClosestCard {
  readonly column: Column;
  readonly card: Card;
  /** How many cards cover it. */
  readonly depth: number;
}

/** The least covered of the column cards that a foundation needs next, with all ties. */
export function closest(position: Position): ClosestCard[] {
  const needed = columnsOf(position).flatMap((column) =>
    cardsIn(position, column).flatMap((card, index, cards) =>
      isNextHome(position, card) ? [{ column, card, depth: cards.length - 1 - index }] : [],
    ),
  );
  const least = Math.min(...needed.map(({ depth }) => depth));
  return needed.filter(({ depth }) => depth === least);
}
