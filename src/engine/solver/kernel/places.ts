/** 0 to 51: four times the rank above the ace, plus the suit. */
export type Card = i32;
export const CARDS = 52;
export const FIRST_KING = 48;

/** Piles are numbered in the order of `PILES`: ten columns, eight cells, the foundations. A game uses some of them. */
export const FIRST_CELL = 10;
export const HOME = 18;

/**
 * A spot is whatever a card can lie on: a card, or `FLOOR + pile` for a bare pile. The numbers between stand for the
 * four cards after the kings, which are never in play.
 */
export type Spot = i32;
export const FLOOR = 56;
export const SPOTS = FLOOR + HOME + 1;

/** A bit for each card. */
export type CardSet = u64;

export function only(card: Card): CardSet {
  return (<u64>1) << card;
}

export function wholeSuit(suit: i32): CardSet {
  return (<u64>0x1111111111111) << suit;
}

/** 1 if the card is in the set, and otherwise 0. */
export function has(cards: CardSet, card: Card): i32 {
  return <i32>(cards >> card) & 1;
}

/** Flips one bit, 1 or 2, of each card's suit. Either gives the card of the same rank in a suit of the other colour. */
export function swapSuits(cards: CardSet, bit: i32): CardSet {
  const lower = wholeSuit(0) | wholeSuit(3 - bit);
  return ((cards & lower) << bit) | ((cards >> bit) & lower);
}
