import { pileOf, top, under } from './board';
import { allowsExtra, intactExtra, surveyDeadlocks } from './deadlocks';
import { CardSet, FIRST_CELL, FLOOR, Spot } from './places';
import { columnCount } from './rules';
import { blockers, blocks, cardsOf, guard, intact } from './stacks';
import { Step, cardOfStep, landingOf } from './steps';

// A lower bound on the cost of winning: what it would cost with unlimited cells, which is the blockers plus the
// extra that `deadlocks.ts` finds. The quick bound overlooks the deadlocks of cards that have moved since the start.

/** From the last survey. */
let blockerCount = 0;
let intactCards: CardSet = 0;

/** Reads the board. The other functions need this after every change to it. */
export function surveyBound(): void {
  let count = 0;
  let cards: CardSet = 0;
  for (let column = 0; column < columnCount; column++) {
    const spot = top[column];
    cards |= cardsOf[guard[intact[spot]]];
    count += blockers[spot];
  }
  blockerCount = count;
  intactCards = cards;
}

/** The quick bound after a step, without playing it. The safe cards that follow a step change no bound. */
export function quickBoundAfter(step: Step): i32 {
  const card = cardOfStep(step);
  const landing = landingOf(step);
  let cards = intactCards;
  let count = blockerCount;
  // The card's column and its target's are each cut down to a spot. If they are one column, the target lies lower.
  for (let spot: Spot = pileOf[card] === pileOf[landing] ? landing : under[card]; ; spot = landing) {
    const column = pileOf[spot];
    if (column < FIRST_CELL) {
      const last = top[column];
      cards &= ~(cardsOf[last] ^ cardsOf[guard[intact[spot]]]);
      count += blockers[spot] - blockers[last];
    }
    if (spot === landing) break;
  }
  if (landing < FLOOR) count += i32(blocks(card, landing));
  return count + intactExtra(cards);
}

/** The full bound, given that it is at least `least`; or `limit`, if it is that or more. */
export function fullBound(least: i32, limit: i32): i32 {
  surveyDeadlocks(intactCards);
  let cost = least;
  while (cost < limit && !allowsExtra(cost - blockerCount)) cost++;
  return cost;
}
