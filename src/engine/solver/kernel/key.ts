import { CARDS, Card, FIRST_CELL, FIRST_KING, FLOOR, HOME, SPOTS, Spot } from './places';
import { parents } from './rules';
import { Bytes, Longs } from './tables';

// A key packs a position exactly, up to the order of its columns and cells, in two words of two suits each. A card in
// play lies on one of only five things, so it is a digit from 1 to 5 in base 5, the king's last. The cards at home are
// the leading zeros.

const ON_ORIGIN = 1;
const ON_FLOOR = 2;
const IN_CELL = 3;
/** This digit for a parent that is a club or a diamond, the next for the other. */
const ON_PARENT = 4;

/** By card: the card that it lay on at the start, or else one of the two numbers below, which are no spots. */
export const origins = changetype<Bytes>(memory.data(CARDS));
export const FROM_FLOOR = SPOTS;
export const FROM_CELL = SPOTS + 1;

const PLACE_VALUE = changetype<Longs>(memory.data(8 * CARDS));
for (let card = CARDS - 1; card >= 0; card--) {
  PLACE_VALUE[card] = card >= FIRST_KING ? (<u64>1) << (32 * (card & 1)) : 5 * PLACE_VALUE[card + 4];
}

/** By spot, for a card that has been moved there. */
const DIGIT = changetype<Bytes>(memory.data(SPOTS));
for (let spot = 0; spot < FLOOR + HOME; spot++) {
  DIGIT[spot] = spot < FLOOR ? ON_PARENT + ((spot >> 1) & 1) : spot < FLOOR + FIRST_CELL ? ON_FLOOR : IN_CELL;
}

/** Which word of a key holds a card. */
export function wordOf(card: Card): i32 {
  return (card >> 1) & 1;
}

/** What a card adds to its word by lying on `spot`. */
export function keyTerm(card: Card, spot: Spot): u64 {
  return PLACE_VALUE[card] * select<i32>(ON_ORIGIN, DIGIT[spot], spot === origins[card]);
}

/** Reads a key into `above`, the card on each spot or else `FLOOR`, and `nextHome`. Piles are filled from the left. */
export function unpackKey(key: Longs, above: Bytes, nextHome: Bytes): void {
  above.fill(FLOOR, SPOTS);
  let column = FLOOR;
  let cell = FLOOR + FIRST_CELL;
  for (let suit = 0; suit < 4; suit++) {
    let card = FIRST_KING + suit;
    for (let digits = <u32>(key[suit >> 1] >> (32 * (suit & 1))); digits > 0; card -= 4) {
      const rest = (digits - 1) / 5;
      const digit = <i32>(digits - 5 * rest);
      digits = rest;
      // A branch on the digit would be mispredicted half the time.
      const pile = select<i32>(column, cell, digit === ON_FLOOR);
      const moved = select<i32>(parents[2 * card + (digit & 1)], pile, digit >= ON_PARENT);
      above[select<i32>(origins[card], moved, digit === ON_ORIGIN)] = card;
      column += i32(digit === ON_FLOOR);
      cell += i32(digit === IN_CELL);
    }
    nextHome[suit] = card + 4;
  }
}
