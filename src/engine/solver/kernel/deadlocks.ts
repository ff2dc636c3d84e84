import { pileOf, top, under } from './board';
import { countPosition } from './effort';
import { CARDS, Card, CardSet, FLOOR, only, wholeSuit } from './places';
import { columnCount } from './rules';
import { blockers, cardsOf, guard, height, intact } from './stacks';
import { Longs, mix } from './tables';

// With unlimited cells, a card needs a move before it goes home exactly if a card beneath it goes home first. A
// blocker always does. The fewest others that do, the "extra", depends on the order in which the suits advance. This
// searches those orders, over the sets of cards that remain in the board's columns. A set holds each column only up to
// a guard, since the cards above one delay nothing.

const INTACT_BITS = 15;
const MIXED_BITS = 15;
/** Each word of a memo is a set, with a number in the bits above the cards. */
const SET: u64 = ((<u64>1) << CARDS) - 1;
/** A set and its extra. */
const intactMemo = changetype<Longs>(memory.data(8 << INTACT_BITS));
/** A set and the least that its extra can be, its built cards and the most, its marked cards, and padding. */
const mixedMemo = changetype<Longs>(memory.data(32 << MIXED_BITS));

/** From the last survey: the set of all the cards, and that of the intact ones. */
let allCards: CardSet = 0;
let intactCards: CardSet = 0;
/** Where the others lie: built on a parent or not, and marked if on a floor or on a heart or spade. */
let builtCards: CardSet = 0;
let markedCards: CardSet = 0;
/** The set that `digOut` has left. */
let rest: CardSet = 0;

export function forgetDeadlocks(): void {
  intactMemo.clear(1 << INTACT_BITS);
  mixedMemo.clear(4 << MIXED_BITS);
}

/** The extra of a set of intact cards, which is the same in every position. */
export function intactExtra(cards: CardSet): i32 {
  const at = <i32>(mix(0, cards) >> (64 - INTACT_BITS));
  const entry = intactMemo[at];
  if ((entry & SET) === cards) return <i32>(entry >> CARDS);
  const extra = searchIntact(cards);
  intactMemo[at] = cards | ((<u64>extra) << CARDS);
  return extra;
}

/** Reads the board for `allowsExtra`, given the set of its intact cards. */
export function surveyDeadlocks(intactSet: CardSet): void {
  let all: CardSet = 0;
  let built: CardSet = 0;
  let marked: CardSet = 0;
  for (let column = 0; column < columnCount; column++) {
    const tip = guard[top[column]];
    all |= cardsOf[tip];
    for (let card = tip; card < FLOOR && card !== intact[tip]; card = under[card]) {
      const spot = under[card];
      built |= u64(spot < FLOOR) << card;
      marked |= u64(i32(spot >= FLOOR) | ((spot >> 1) & 1)) << card;
    }
  }
  intactCards = intactSet;
  allCards = all;
  builtCards = built;
  markedCards = marked;
}

/** Whether the extra of the surveyed board is at most this. */
export function allowsExtra(extra: i32): bool {
  return fits(allCards, extra);
}

function fits(cards: CardSet, extra: i32): bool {
  const built = cards & builtCards;
  if (built === 0) return intactExtra(cards) <= extra;
  const marked = cards & markedCards;
  const at = 4 * <i32>(mix(built + (marked << 7), cards) >> (64 - MIXED_BITS));
  const isKnown = (((mixedMemo[at] ^ cards) | (mixedMemo[at + 1] ^ built) | (mixedMemo[at + 2] ^ marked)) & SET) === 0;
  const least = isKnown ? <i32>(mixedMemo[at] >> CARDS) : 0;
  const most = isKnown ? <i32>(mixedMemo[at + 1] >> CARDS) : CARDS;
  if (extra < least) return false;
  if (extra >= most) return true;

  const isEnough = searchMixed(cards, extra);
  mixedMemo[at] = cards | (u64(isEnough ? least : extra + 1) << CARDS);
  mixedMemo[at + 1] = built | (u64(isEnough ? extra : most) << CARDS);
  mixedMemo[at + 2] = marked;
  return isEnough;
}

function searchMixed(cards: CardSet, extra: i32): bool {
  countPosition();
  const settled = settle(cards);
  if (settled !== cards) return fits(settled, extra);
  for (let suit = 0; suit < 4; suit++) {
    const ofSuit = cards & wholeSuit(suit);
    if (ofSuit === 0) continue;
    const left = extra - digOut(<i32>ctz(ofSuit), cards);
    const others = rest;
    if (left >= 0 && intactExtra(others & intactCards) <= left && fits(others, left)) return true;
  }
  return false;
}

function searchIntact(cards: CardSet): i32 {
  if (cards === 0) return 0;
  countPosition();
  const settled = settle(cards);
  if (settled !== cards) return intactExtra(settled);
  let least = CARDS;
  for (let suit = 0; suit < 4; suit++) {
    const ofSuit = cards & wholeSuit(suit);
    if (ofSuit === 0) continue;
    const extra = digOut(<i32>ctz(ofSuit), cards);
    if (extra < least) least = min(least, extra + intactExtra(rest));
  }
  return least;
}

/** Takes `card` and those above it out of the set. Returns how many of those are not blockers. */
function digOut(card: Card, cards: CardSet): i32 {
  let tip = guard[top[pileOf[card]]];
  while ((cards & only(tip)) === 0) tip = guard[under[tip]];
  rest = cards ^ cardsOf[tip] ^ cardsOf[guard[under[card]]];
  return height[tip] - height[card] - (blockers[tip] - blockers[card]);
}

/** The set without the cards that can go home for nothing. */
function settle(cards: CardSet): CardSet {
  for (let suit = 0, idle = 0; idle < 4;) {
    const ofSuit = cards & wholeSuit(suit);
    if (ofSuit !== 0) {
      const card = <i32>ctz(ofSuit);
      if ((cards & (cardsOf[top[pileOf[card]]] ^ cardsOf[card])) === 0) {
        cards ^= cardsOf[card] ^ cardsOf[guard[under[card]]];
        idle = 0;
        continue;
      }
    }
    suit = (suit + 1) & 3;
    idle++;
  }
  return cards;
}
