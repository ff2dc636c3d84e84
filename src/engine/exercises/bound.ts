// A puzzle's number fixes its position, so nothing here may ever change its output.
import { type Card, DECK, rankOf, suitOf } from '../card';
import { type Goal, emptyCells, emptyColumns } from '../goal';
import { type Position, countHome } from '../position';

/** No line from `position` reaches the goal in fewer single-card moves. */
export function leastMoves(goal: Goal, start: Position, position: Position): number {
  switch (goal.kind) {
    case 'home':
      return leastToHome(goal.card, position);
    case 'column':
      return leastToEmpty(emptyColumns(start) + 1, position);
    case 'cell':
      return Math.max(0, emptyCells(start) + 1 - emptyCells(position));
    case 'win':
      return cardsLeft(position) + countBlockers(position);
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
    let lowest = Infinity;
    for (const card of cards) {
      if (suitOf(card) === suit && card <= target && card < lowest) lowest = card;
      else if (lowest !== Infinity) moves++;
    }
  }
  return moves;
}

function leastToEmpty(count: number, { columns }: Position): number {
  const lengths = columns.map((cards) => cards.length).sort((one, other) => one - other);
  return lengths.slice(0, count).reduce((sum, length) => sum + length, 0);
}

/** The cards that lie above a lower one of their own suit. Each must move aside before it goes home. */
function countBlockers({ columns }: Position): number {
  let blockers = 0;
  for (const cards of columns) {
    const lowest = [Infinity, Infinity, Infinity, Infinity];
    for (const card of cards) {
      if (card < lowest[suitOf(card)]!) lowest[suitOf(card)] = card;
      else blockers++;
    }
  }
  return blockers;
}
