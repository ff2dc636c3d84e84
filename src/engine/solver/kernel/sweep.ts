import { cardsLeft, key, load, pileOf, sendSafeCardsHome, under, undoTo } from './board';
import { listSteps } from './choices';
import { Status, beginTurn, countPosition, spent } from './effort';
import { origins } from './key';
import { rewind } from './line';
import { ARENA, reserve } from './memory';
import { CARDS, FLOOR, HOME } from './places';
import { fitsOn } from './rules';
import { MAX_STEPS, playStepAndUnload } from './steps';
import { Bytes, Ints, Longs, mix } from './tables';

// Proves a loss that is too large for the best-first search to hold. No move raises a position's layer, so the sweep
// exhausts the highest layer and then forgets it. It keeps no way back to the start, so it cannot give a win.

const CAPACITY = 7_400_000;
const SLOTS = 10_400_000;
/** A slot holds a position's number, counted from 1, under some bits of its hash. */
const NUMBER = (1 << 23) - 1;

/** The arena holds the keys, then their layers, then their hash table. */
const layers = changetype<Bytes>(ARENA + 16 * CAPACITY);
const slots = changetype<Ints>(ARENA + 17 * CAPACITY);
const steps = changetype<Ints>(memory.data(4 * MAX_STEPS));
let count = 0;
let layer = 0;
/** The next position to look at. A layer's new positions are added behind it, so one pass exhausts the layer. */
let cursor = 0;

export function beginSweep(): void {
  reserve(17 * CAPACITY + 4 * SLOTS);
  slots.clear(SLOTS);
  rewind();
  sendSafeCardsHome();
  count = cursor = 0;
  layer = layerOfBoard();
  addBoard();
}

export function advanceSweep(positions: i32): Status {
  for (beginTurn(); spent < positions; cursor++) {
    if (cursor === count) forgetLayer();
    if (count === 0) return Status.Exhausted;
    if (layers[cursor] !== layer) continue;
    if (layer === 0 || count + MAX_STEPS > CAPACITY) return Status.GaveUp;
    countPosition();
    load(keyAt(cursor));
    const end = listSteps(steps, 0);
    for (let index = 0; index < end; index++) {
      playStepAndUnload(steps[index]);
      if (cardsLeft === 0) return Status.GaveUp;
      addBoard();
      undoTo(0);
    }
  }
  return Status.Paused;
}

/** The cards in play, and again those that still lie on a card which they could never be put back on. */
function layerOfBoard(): i32 {
  let sum = cardsLeft;
  for (let card = 0; card < CARDS; card++) {
    const spot = under[card];
    sum += i32(pileOf[card] !== HOME) & i32(spot === origins[card]) & i32(spot < FLOOR) & i32(!fitsOn(card, spot));
  }
  return sum;
}

function addBoard(): void {
  if (!file(key, count)) return;
  copyKey(key, count);
  layers[count++] = layerOfBoard();
}

function forgetLayer(): void {
  const forgotten = layer;
  const before = count;
  slots.clear(SLOTS);
  count = cursor = layer = 0;
  for (let index = 0; index < before; index++) {
    if (layers[index] === forgotten) continue;
    layer = max(layer, layers[index]);
    layers[count] = layers[index];
    copyKey(keyAt(index), count);
    file(keyAt(count), count++);
  }
}

/** Files a key as that of the position at `index`. False if another has it. */
function file(filed: Longs, index: i32): bool {
  const hash = mix(filed[0], filed[1]);
  const tag = <i32>hash & ~NUMBER;
  let at = <i32>(((hash >> 32) * SLOTS) >> 32);
  for (; slots[at] !== 0; at = at + 1 === SLOTS ? 0 : at + 1) {
    if ((slots[at] & ~NUMBER) !== tag) continue;
    const other = keyAt((slots[at] & NUMBER) - 1);
    if (other[0] === filed[0] && other[1] === filed[1]) return false;
  }
  slots[at] = tag | (index + 1);
  return true;
}

function copyKey(from: Longs, index: i32): void {
  keyAt(index)[0] = from[0];
  keyAt(index)[1] = from[1];
}

function keyAt(index: i32): Longs {
  return changetype<Longs>(ARENA + 16 * index);
}
