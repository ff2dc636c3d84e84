import { nextHome, top } from './board';
import { columnCount } from './rules';
import { cardsOf, intact } from './stacks';
import { Ints, mix } from './tables';
import * as weight from './weights';

// A penalty that grows as positions of one kind pile up, which keeps a search from sinking into one dead end. Positions
// are of a kind if they have the same intact cards, and of another if they have the same foundations.

const MAX_KIND_BITS = 14;
const ROOT_BITS = 9;
/** Cube roots, in sixteenths. */
const ROOTS = changetype<Ints>(memory.data(4 << ROOT_BITS));
for (let count = 0, root = 16; count < 1 << ROOT_BITS; count++) {
  while (root * root * root < (count + 1) * 16 * 16 * 16) root++;
  ROOTS[count] = root;
}

const counts = changetype<Ints>(memory.data(8 << MAX_KIND_BITS));
let kindShift = 0;
/** Where the last position asked about is counted. */
let intactKind = 0;
let foundationsKind = 0;

/** From now on, kinds are told apart by a hash of this many bits. */
export function forgetKinds(bits: i32): void {
  kindShift = 64 - bits;
  counts.clear(2 << bits);
}

/** Positions of different layers are counted apart. */
export function staleness(layer: i32): i32 {
  let cards: u64 = 0;
  for (let column = 0; column < columnCount; column++) cards |= cardsOf[intact[top[column]]];
  intactKind = 2 * <i32>(mix(layer, cards) >> kindShift);
  foundationsKind = 2 * <i32>(mix(layer, load<u32>(changetype<usize>(nextHome))) >> kindShift) + 1;
  return (weight.staleIntact * root(counts[intactKind]) + weight.staleFoundations * root(counts[foundationsKind])) >> 4;
}

/** Counts the position that `staleness` was last asked about. */
export function countKind(): void {
  counts[intactKind]++;
  counts[foundationsKind]++;
}

function root(count: i32): i32 {
  let doublings = 0;
  for (; count >= 1 << ROOT_BITS; count >>= 3) doublings++;
  return ROOTS[count] << doublings;
}
