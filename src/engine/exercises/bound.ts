// A puzzle's number fixes its position, so nothing here may ever change its output.
import { type Card, DECK, rankOf, suitOf } from '../card';
import { type Goal, emptyCells, emptyColumns } from '../goal';
import { type Position, countHome } from '../position';

/** No line from a position reaches the goal in fewer single-card moves. It is 0 just where the goal is met. */
export type Distance = (position: Position) => number;

/** Higher than every card. */
const NO_CARD = DECK.length;

export function distanceTo(goal: Goal, start: Position): Distance {
  switch (goal.kind) {
    case 'home':
      return (position) => leastToHome(goal.card, position);
    case 'column': {
      const wanted = emptyColumns(start) + 1;
      return (position) => leastToEmpty(wanted, position);
    }
    case 'cell': {
      const wanted = emptyCells(start) + 1;
      return (position) => Math.max(0, wanted - emptyCells(position));
    }
    case 'win':
      return (position) => cardsLeft(position) + countBlockers(position);
  }
}

export function cardsLeft(position: Position): number {
  return DECK.length - countHome(position);
}

/** The suit goes home up to the card, and whatever covers a card that must go before it moves aside first. */
function leastToHome(target: Card, { columns, foundations }: Position): number {
  const suit = suitOf(target);
  let moves = Math.max(0, rankOf(target) - foundations[suit]!);
  for (const cards of columns) {
    let lowest = NO_CARD;
    for (const card of cards) {
      if (card <= target && suitOf(card) === suit && card < lowest) lowest = card;
      else if (lowest !== NO_CARD) moves++;
    }
  }
  return moves;
}

/** The cards in the `count` shortest columns. */
function leastToEmpty(count: number, { columns }: Position): number {
  let moves = 0;
  for (let length = 0, left = count; left > 0 && length < NO_CARD; length++) {
    for (const cards of columns) if (cards.length === length && left-- > 0) moves += length;
  }
  return moves;
}

/** The cards that lie above a lower one of their own suit. Each must move aside before it goes home. */
function countBlockers({ columns }: Position): number {
  let blockers = 0;
  for (const cards of columns) {
    const lowest = [NO_CARD, NO_CARD, NO_CARD, NO_CARD];
    for (const card of cards) {
      if (card < lowest[suitOf(card)]!) lowest[suitOf(card)] = card;
      else blockers++;
    }
  }
  return blockers;
}
