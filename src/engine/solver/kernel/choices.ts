import { depthOf, emptyColumns, emptyCells, isSafe, nextHomeCards, pileOf, top, under } from './board';
import { Card, CardSet, FIRST_CELL, FLOOR, swapSuits } from './places';
import { buildsBySuit, columnCount, cellsEnd, mayStartColumn } from './rules';
import { cardsOf, first } from './stacks';
import { INSTEAD_OF, TO_EMPTY_COLUMN, TO_HOME, stepOf } from './steps';
import { Ints } from './tables';

// Lists the steps that can be made. A mispredicted branch costs more than the work that it would save, so this
// works on sets, and writes every candidate before it decides whether the list keeps it.

/** Writes the board's steps into `steps` from `start` on, and returns where they end. */
export function listSteps(steps: Ints, start: i32): i32 {
  const room = popcnt(emptyCells());
  let inReach: CardSet = 0;
  let onFloors: CardSet = 0;
  for (let column = 0; column < columnCount; column++) {
    const last = top[column];
    let spot = under[last];
    for (let depth = 0; depth < room; depth++) spot = under[spot];
    inReach |= cardsOf[last] ^ cardsOf[spot];
    onFloors |= cardsOf[first[last]];
  }
  let held: CardSet = 0;
  for (let cell = FIRST_CELL; cell < cellsEnd; cell++) held |= u64(top[cell] < FLOOR) << top[cell];

  // Sending a safe card home is at least as good as any step that moves it elsewhere or digs past it.
  let end = start;
  for (let next = (inReach | held) & nextHomeCards(); next !== 0; next &= next - 1) {
    const card = <Card>ctz(next);
    if (isSafe(card)) inReach &= ~cardsOf[card];
    steps[end++] = stepOf(card, TO_HOME, depthOf(card));
  }

  const movers = inReach | held;
  const children = inReach >> 4;
  if (buildsBySuit) {
    end = listBuilds(steps, end, room, movers & children, 0);
  } else {
    end = listBuilds(steps, end, room, movers & swapSuits(children, 1), 1);
    end = listBuilds(steps, end, room, movers & swapSuits(children, 2), 2);
  }
  return listStarts(steps, end, room, movers & mayStartColumn & ~onFloors, inReach & onFloors);
}

/** The steps of cards onto a parent in reach, whose suit differs from theirs in the bits of `suitChange`. */
function listBuilds(steps: Ints, end: i32, room: i32, cards: CardSet, suitChange: i32): i32 {
  for (; cards !== 0; cards &= cards - 1) {
    const card = <Card>ctz(cards);
    const parent = (card + 4) ^ suitChange;
    const depth = depthOf(card);
    const cover = depthOf(parent);
    const isSameColumn = pileOf[card] === pileOf[parent];
    steps[end] = stepOf(card, parent, select<i32>(0, depth, isSameColumn) + cover + 1);
    end += select<i32>(i32(cover > depth + 1), i32(depth + cover <= room), isSameColumn);
  }
  return end;
}

/** The steps of cards onto a floor: an empty one, or else that of a column which fits into the cells whole. */
function listStarts(steps: Ints, end: i32, room: i32, cards: CardSet, firsts: CardSet): i32 {
  if (emptyColumns() !== 0) {
    for (; cards !== 0; cards &= cards - 1) {
      const card = <Card>ctz(cards);
      steps[end++] = stepOf(card, TO_EMPTY_COLUMN, depthOf(card) + 1);
    }
    return end;
  }
  for (; firsts !== 0; firsts &= firsts - 1) {
    const replaced = <Card>ctz(firsts);
    const length = depthOf(replaced) + 1;
    if (length > room) continue;
    for (let left = cards; left !== 0; left &= left - 1) {
      const card = <Card>ctz(left);
      const parked = length + select<i32>(0, depthOf(card), pileOf[card] === pileOf[replaced]);
      steps[end] = stepOf(card, INSTEAD_OF + replaced, parked + 1);
      end += i32(parked <= room);
    }
  }
  return end;
}
