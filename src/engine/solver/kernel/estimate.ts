import { cardsLeft, depthOf, emptyPiles, fittingCards, nextHome, pileOf, top, under } from './board';
import { CARDS, CardSet, FIRST_CELL, FLOOR, has } from './places';
import { columnCount, cellsEnd } from './rules';
import { burden } from './stacks';
import * as weight from './weights';

/** A score for the board: the lower, the better it looks. */
export function estimate(): i32 {
  const room = popcnt(emptyPiles);
  const crowding = weight.jammed * i32(room === 0) + weight.cramped * i32(room === 1);
  const fitting = fittingCards();
  return weight.cardLeft * cardsLeft + crowding + weighColumns(fitting) + weighCells(fitting) + weighFoundations(room);
}

function weighColumns(fitting: CardSet): i32 {
  let sum = 0;
  for (let column = 0; column < columnCount; column++) {
    const card = top[column];
    if (card >= FLOOR) continue;
    // A move from one parent to the other gains nothing.
    const fits = i32(under[card] >> 2 !== (card >> 2) + 1) & has(fitting, card);
    sum += weight.fullColumn + burden[card] + weight.topFits * fits;
  }
  return sum;
}

function weighCells(fitting: CardSet): i32 {
  let sum = 0;
  for (let cell = FIRST_CELL; cell < cellsEnd; cell++) {
    const card = top[cell];
    if (card >= FLOOR) continue;
    sum += weight.fullCell + weight.cellRank * (card >> 2) + weight.cellWait * ((card - nextHome[card & 3]) >> 2);
    sum += weight.cellFits * has(fitting, card);
  }
  return sum;
}

function weighFoundations(room: i32): i32 {
  let sum = 0;
  let leastCover = CARDS;
  let lowest = FLOOR;
  let lowestCover = 0;
  let highest = 0;
  for (let suit = 0; suit < 4; suit++) {
    const card = nextHome[suit];
    const cover = pileOf[card] < FIRST_CELL ? depthOf(card) : 0;
    sum += weight.coveringNext * cover;
    leastCover = min(leastCover, select<i32>(cover, CARDS, card < CARDS));
    highest = max(highest, card);
    lowestCover = select<i32>(cover, lowestCover, card < lowest);
    lowest = min(lowest, card);
  }
  if (cardsLeft > 0) sum += weight.outOfReach * max(0, leastCover - room);
  return sum + weight.coveringLowest * lowestCover + weight.spread * ((highest >> 2) - (lowest >> 2));
}
