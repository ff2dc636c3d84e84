import { keyTerm, unpackKey, wordOf } from './key';
import { CARDS, Card, CardSet, FIRST_CELL, FLOOR, HOME, SPOTS, Spot, only, swapSuits } from './places';
import { buildsBySuit, columnCount, cellCount, cellsEnd } from './rules';
import { height, stack } from './stacks';
import { Bytes, Ints, Longs } from './tables';

// One position that changes in place, and keeps up to date all that the searches ask about it.

/** The most moves that can be taken back. */
export const TRAIL_LENGTH = 512;

export const key = changetype<Longs>(memory.data(16));
/** By pile: its top card, or its floor. */
export const top = changetype<Bytes>(memory.data(HOME + 1));
/** By suit: the card that its foundation takes next. */
export const nextHome = changetype<Bytes>(memory.data(4));
/** By spot. A floor lies on itself. */
export const pileOf = changetype<Bytes>(memory.data(SPOTS));
export const under = changetype<Bytes>(memory.data(SPOTS));
/** By card: what it adds to the key. */
export const terms = changetype<Longs>(memory.data(8 * CARDS));
/** A bit for each pile of the game without a card. */
export let emptyPiles = 0;
export let cardsLeft = 0;
/** The moves made, as `from | to << 8 | card << 16`. */
export const trail = changetype<Ints>(memory.data(4 * TRAIL_LENGTH));
export let trailLength = 0;

const above = changetype<Bytes>(memory.data(SPOTS));

for (let pile = 0; pile <= HOME; pile++) {
  pileOf[FLOOR + pile] = pile;
  under[FLOOR + pile] = FLOOR + pile;
}

/** Sends every card home. */
export function clear(): void {
  key[0] = key[1] = 0;
  pileOf.fill(HOME, FLOOR);
  for (let pile = 0; pile <= HOME; pile++) top[pile] = FLOOR + pile;
  for (let suit = 0; suit < 4; suit++) nextHome[suit] = CARDS + suit;
  emptyPiles = ((1 << columnCount) - 1) | (((1 << cellCount) - 1) << FIRST_CELL);
  cardsLeft = trailLength = 0;
}

/** Brings a card from home into play. */
export function bringOut(card: Card, pile: i32): void {
  terms[card] = 0;
  nextHome[card & 3] = min(nextHome[card & 3], card);
  cardsLeft++;
  put(card, pile);
}

/** Becomes the position of a key that was made from the same start. Piles may change places. */
export function load(from: Longs): void {
  clear();
  unpackKey(from, above, nextHome);
  key[0] = from[0];
  key[1] = from[1];
  for (let column = 0; column < columnCount; column++) loadPile(column);
  for (let cell = FIRST_CELL; cell < cellsEnd; cell++) loadPile(cell);
}

// @inline
function loadPile(pile: i32): void {
  let spot = FLOOR + pile;
  for (let card = above[spot]; card < FLOOR; spot = card, card = above[card]) {
    under[card] = spot;
    pileOf[card] = pile;
    terms[card] = keyTerm(card, spot);
    if (pile < FIRST_CELL) stack(card, spot);
    cardsLeft++;
  }
  top[pile] = spot;
  emptyPiles &= ~(i32(spot < FLOOR) << pile);
}

export function emptyCells(): i32 {
  return emptyPiles & (-1 << FIRST_CELL);
}

export function emptyColumns(): i32 {
  return emptyPiles & ((1 << FIRST_CELL) - 1);
}

/** How many cards cover a card in play, or a column's floor. */
export function depthOf(spot: Spot): i32 {
  return height[top[pileOf[spot]]] - height[spot];
}

/** Whether a card is on top of a column. */
export function isBare(card: Card): bool {
  const pile = pileOf[card];
  return bool(i32(pile < FIRST_CELL) & i32(top[pile] === card));
}

/** The cards that could be built on the top card of some column. */
export function fittingCards(): CardSet {
  let bare: CardSet = 0;
  for (let column = 0; column < columnCount; column++) bare |= u64(top[column] < FLOOR) << top[column];
  return buildsBySuit ? bare >> 4 : swapSuits(bare >> 4, 1) | swapSuits(bare >> 4, 2);
}

export function nextHomeCards(): CardSet {
  return only(nextHome[0]) | only(nextHome[1]) | only(nextHome[2]) | only(nextHome[3]);
}

/** For a card that is next home: whether all that could be built on it could go home instead. */
export function isSafe(card: Card): bool {
  if (buildsBySuit) return true;
  const rankBelow = (card & ~3) - 4;
  const suit = card & 3;
  return min(min(nextHome[suit ^ 1], nextHome[suit ^ 2]), nextHome[suit ^ 3] + 4) >= rankBelow;
}

/** Moves a top card, unchecked. */
// @inline
export function move(from: i32, to: i32): void {
  const card = lift(from);
  trail[trailLength++] = from | (to << 8) | (card << 16);
  if (to !== HOME) {
    put(card, to);
    return;
  }
  key[wordOf(card)] -= terms[card];
  terms[card] = 0;
  pileOf[card] = HOME;
  nextHome[card & 3] = card + 4;
  cardsLeft--;
}

export function undoTo(length: i32): void {
  while (trailLength > length) {
    const made = trail[--trailLength];
    const card = made >> 16;
    const to = (made >> 8) & 255;
    if (to === HOME) {
      nextHome[card & 3] = card;
      cardsLeft++;
    } else {
      lift(to);
    }
    put(card, made & 255);
  }
}

/** Makes the moves so far for good, so that a line of any length fits. */
export function forgetTrail(): void {
  trailLength = 0;
}

export function sendSafeCardsHome(): void {
  for (let suit = 0, idle = 0; idle < 4; suit = (suit + 1) & 3) {
    const card = nextHome[suit];
    const pile = pileOf[card];
    if (top[pile] === card && isSafe(card)) {
      move(pile, HOME);
      idle = 0;
    } else {
      idle++;
    }
  }
}

function lift(pile: i32): Card {
  const card = top[pile];
  const spot = under[card];
  top[pile] = spot;
  emptyPiles |= i32(spot >= FLOOR) << pile;
  return card;
}

// @inline
function put(card: Card, pile: i32): void {
  const spot = top[pile];
  const term = keyTerm(card, spot);
  key[wordOf(card)] += term - terms[card];
  terms[card] = term;
  top[pile] = card;
  under[card] = spot;
  pileOf[card] = pile;
  emptyPiles &= ~(1 << pile);
  if (pile < FIRST_CELL) stack(card, spot);
}
