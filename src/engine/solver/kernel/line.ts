import { bringOut, clear, forgetTrail, move, sendSafeCardsHome, top, trail, trailLength } from './board';
import { FROM_CELL, FROM_FLOOR, origins } from './key';
import { CARDS, Card, FIRST_CELL, FLOOR } from './places';
import { forgetStacks } from './stacks';
import { Bytes } from './tables';

// The position that a question starts from, and the lines that lead on from it.

/** Hands the host the next move of a line. */
declare function report(from: i32, to: i32): void;

const startCards = changetype<Bytes>(memory.data(CARDS));
const startPiles = changetype<Bytes>(memory.data(CARDS));
let startLength = 0;

export function clearStart(): void {
  startLength = 0;
}

/** Lays a card on a pile of the start. Those that are never laid are at home. */
export function lay(card: Card, pile: i32): void {
  startCards[startLength] = card;
  startPiles[startLength++] = pile;
}

/** Brings the board to the start, with every pile in its own place. */
export function rewind(): void {
  clear();
  forgetStacks();
  for (let index = 0; index < startLength; index++) {
    const card = startCards[index];
    const pile = startPiles[index];
    origins[card] = top[pile] < FLOOR ? top[pile] : pile < FIRST_CELL ? FROM_FLOOR : FROM_CELL;
    bringOut(card, pile);
  }
}

/** Makes a move of a known line. */
export function follow(from: i32, to: i32): void {
  move(from, to);
  forgetTrail();
}

/** Sends the safe cards home, and reports every move since the last report. */
export function reportMoves(): void {
  sendSafeCardsHome();
  for (let index = 0; index < trailLength; index++) report(trail[index] & 255, (trail[index] >> 8) & 255);
  forgetTrail();
}
