import { FROM_FLOOR, origins } from './key';
import { Card, CardSet, FIRST_KING, FLOOR, SPOTS, Spot, only, wholeSuit } from './places';
import { fitsOn } from './rules';
import { Bytes, Ints, Longs } from './tables';
import * as weight from './weights';

// For each spot in a column, facts about its stack: the card there and those beneath it.

export const height = changetype<Bytes>(memory.data(SPOTS));
export const cardsOf = changetype<Longs>(memory.data(8 * SPOTS));
/** How many of its cards are blockers: above a lower card of their suit. */
export const blockers = changetype<Bytes>(memory.data(SPOTS));
/** Its highest card that is no blocker and covers another card, or else `FLOOR`. */
export const guard = changetype<Bytes>(memory.data(SPOTS));
/** Its highest card up to which it is as the search found it, or else `FLOOR`. */
export const intact = changetype<Bytes>(memory.data(SPOTS));
/** What the estimate charges for its cards. */
export const burden = changetype<Ints>(memory.data(4 * SPOTS));
/** Its card that lies on the floor, and its card of the lowest rank. */
export const first = changetype<Bytes>(memory.data(SPOTS));
export const lowest = changetype<Bytes>(memory.data(SPOTS));
/** A stack's serial number, and that of the stack it was worked out from. Most cards return to where they were. */
const serial = changetype<Longs>(memory.data(8 * SPOTS));
const basis = changetype<Longs>(memory.data(8 * SPOTS));
let serials: u64 = 0;

guard.fill(FLOOR, SPOTS);
intact.fill(FLOOR, SPOTS);
first.fill(FLOOR, SPOTS);
lowest.fill(FLOOR, SPOTS);

/** For when the start, the rules or the weights change. */
export function forgetStacks(): void {
  serials++;
  for (let spot = FLOOR; spot < SPOTS; spot++) serial[spot] = serials;
}

/** Whether `card` would be a blocker on `spot`. */
export function blocks(card: Card, spot: Spot): bool {
  return (cardsOf[spot] & wholeSuit(card & 3) & (only(card) - 1)) !== 0;
}

// @inline
export function stack(card: Card, spot: Spot): void {
  if (basis[card] !== serial[spot]) measure(card, spot);
}

function measure(card: Card, spot: Spot): void {
  basis[card] = serial[spot];
  serial[card] = ++serials;
  const isBlocker = blocks(card, spot);
  const isAsFound = spot >= FLOOR ? origins[card] === FROM_FLOOR : spot === origins[card] && intact[spot] === spot;
  const cards: CardSet = cardsOf[spot] | only(card);
  height[card] = height[spot] + 1;
  cardsOf[card] = cards;
  blockers[card] = blockers[spot] + i32(isBlocker);
  guard[card] = isBlocker || spot >= FLOOR ? guard[spot] : card;
  intact[card] = isAsFound ? card : intact[spot];
  first[card] = select<i32>(card, first[spot], spot >= FLOOR);
  lowest[card] = min(lowest[spot], card);
  burden[card] = burden[spot] + charge(card, spot, i32(isBlocker));
}

function charge(card: Card, spot: Spot, blocking: i32): i32 {
  if (spot >= FLOOR) return weight.lowOnFloor * ((FIRST_KING >> 2) - (card >> 2));
  const lowestRank = lowest[spot] >> 2;
  const gap = (card >> 2) - lowestRank;
  if (gap <= 0) return 0;
  if (fitsOn(card, spot)) return weight.builtBlocking * blocking + (gap > 1 ? weight.builtGap * gap : 0);
  return weight.blocking * blocking + weight.gap * gap + weight.covering + weight.coveredRank * lowestRank;
}
