import { emptyColumns, emptyCells, isBare, key, move, pileOf, sendSafeCardsHome, terms, top, under } from './board';
import { countPosition } from './effort';
import { keyTerm, wordOf } from './key';
import { CARDS, Card, FIRST_CELL, FLOOR, HOME, Spot } from './places';
import { cellsEnd, parents } from './rules';
import { Longs } from './tables';

/**
 * A move to a cell can always wait until its column is needed, so the searches never make one alone. A step moves a
 * card home or onto a column, after clearing into the cells whatever covers the card and its target. It names cards,
 * not piles: `card | target << 7 | cost << 14`.
 */
export type Step = i32;

/** Targets other than a parent card. `INSTEAD_OF + card` is the floor of the column that starts with that card. */
export const TO_HOME = 62;
export const TO_EMPTY_COLUMN = 63;
export const INSTEAD_OF = 64;

/** Each card has a foundation, two parents and the floors. */
export const MAX_STEPS = CARDS * (3 + FIRST_CELL);
export const MAX_STEP_COST = HOME - FIRST_CELL + 1;

export function cardOfStep(step: Step): Card {
  return step & 127;
}

/** The spot on the board that a step's card lands on. */
export function landingOf(step: Step): Spot {
  const target = (step >> 7) & 127;
  if (target < FLOOR) return target;
  if (target === TO_HOME) return FLOOR + HOME;
  return target === TO_EMPTY_COLUMN ? FLOOR + ctz(emptyColumns()) : under[target - INSTEAD_OF];
}

/** The moves of a step that do not go home. Every card goes home once, so only these tell lines apart. */
export function costOf(step: Step): i32 {
  return step >> 14;
}

export function stepOf(card: Card, target: i32, cost: i32): Step {
  return card | (target << 7) | (cost << 14);
}

/** Writes the key of the position after a step's moves, before any safe card follows, without playing it. */
export function previewKey(step: Step, preview: Longs): void {
  const card = cardOfStep(step);
  const landing = landingOf(step);
  const from = pileOf[card];
  const to = pileOf[landing];
  preview[0] = key[0];
  preview[1] = key[1];
  for (let parked = top[to]; parked !== landing; parked = under[parked]) {
    if (parked !== card) rekey(preview, parked, FLOOR + FIRST_CELL);
  }
  if (from !== to) {
    for (let parked = top[from]; parked !== card; parked = under[parked]) rekey(preview, parked, FLOOR + FIRST_CELL);
  }
  rekey(preview, card, landing);
}

function rekey(preview: Longs, card: Card, spot: Spot): void {
  preview[wordOf(card)] += keyTerm(card, spot) - terms[card];
}

/** Makes a step's moves, then sends the safe cards home. */
export function playStep(step: Step): void {
  countPosition();
  const card = cardOfStep(step);
  const landing = landingOf(step);
  const to = pileOf[landing];
  uncover(to, landing);
  // Read only now: a card that covered its own target has just gone to a cell.
  const from = pileOf[card];
  uncover(from, card);
  move(from, to);
  sendSafeCardsHome();
}

/**
 * Plays a step, then moves cell cards onto their parents while any fits. That can be taken back, so it never loses
 * the game. The highest card goes first, so that the result does not depend on the order of the cells.
 */
export function playStepAndUnload(step: Step): void {
  playStep(step);
  for (;;) {
    let highest = -1;
    let landing = 0;
    for (let cell = FIRST_CELL; cell < cellsEnd; cell++) {
      const card = top[cell];
      if (card >= FLOOR || card < highest) continue;
      const parent = parents[isBare(parents[2 * card]) ? 2 * card : 2 * card + 1];
      if (!isBare(parent)) continue;
      highest = card;
      landing = parent;
    }
    if (highest < 0) return;
    move(pileOf[highest], pileOf[landing]);
  }
}

// @inline
function uncover(pile: i32, spot: Spot): void {
  while (top[pile] !== spot) move(pile, ctz(emptyCells()));
}
