import { depthOf, emptyCells, fittingCards, nextHomeCards, top, under } from './board';
import { CardSet, FIRST_CELL, FIRST_KING, FLOOR, HOME, SPOTS, has } from './places';
import { columnCount, cellsEnd, fitsOn, parents } from './rules';
import { burden, cardsOf, lowest } from './stacks';
import { Step, cardOfStep, landingOf } from './steps';
import { Ints } from './tables';
import * as weight from './weights';

// Guesses how much each step would change the estimate, far faster than playing it would tell.

/** By spot: the change from parking all that covers it. */
const clearing = changetype<Ints>(memory.data(4 * SPOTS));
/** By card: the change from taking it away, if the run built on it follows and the rest is parked. */
const lifting = changetype<Ints>(memory.data(4 * SPOTS));
/** The cards that a card in a cell fits on. */
let wanted: u64 = 0;

/** Reads the board for `guessChange`. */
export function surveyProspects(): void {
  wanted = 0;
  for (let cell = FIRST_CELL; cell < cellsEnd; cell++) {
    const card = top[cell];
    if (card >= FLOOR) continue;
    lifting[card] = -weight.parked - weight.parkedRank * (card >> 2);
    wanted |= ((<u64>1) << parents[2 * card]) | ((<u64>1) << parents[2 * card + 1]);
  }
  const room = popcnt(emptyCells());
  const next = nextHomeCards();
  const fitting = fittingCards();
  for (let column = 0; column < columnCount; column++) surveyColumn(column, room, next, fitting);
}

export function guessChange(step: Step): i32 {
  const card = cardOfStep(step);
  const landing = landingOf(step);
  if (landing === FLOOR + HOME) return lifting[card] - weight.home;
  const change = lifting[card] + clearing[landing] - weight.baresParent * has(wanted, card);
  if (landing >= FLOOR) {
    const ranks = (FIRST_KING >> 2) - (card >> 2);
    return change + weight.guessedLowOnFloor * ranks + (depthOf(landing) === 0 ? weight.guessedColumn : 0);
  }
  const gap = (card >> 2) - (lowest[landing] >> 2);
  const isSameRank = under[card] >> 2 === landing >> 2;
  return change + (gap > 1 ? weight.guessedGap * gap : 0) + (isSameRank ? weight.otherParent : 0);
}

function surveyColumn(column: i32, room: i32, next: CardSet, fitting: CardSet): void {
  let change = 0;
  let changeWithRun = 0;
  let card = top[column];
  for (let depth = 0; depth <= room && card < FLOOR; depth++) {
    const spot = under[card];
    const relief = 2 * (burden[card] - burden[spot]) + weight.uncovering * <i32>popcnt(cardsOf[spot] & next);
    const baring = select<i32>(weight.baresNext, weight.baresParent * has(wanted, spot), has(next, spot));
    clearing[card] = change;
    lifting[card] = changeWithRun - relief - select<i32>(weight.guessedColumn, baring, spot >= FLOOR);

    change += weight.parked + weight.parkedRank * (card >> 2) - relief - weight.parkedBriefly * has(fitting, card);
    changeWithRun = select<i32>(changeWithRun - relief, change, fitsOn(card, spot));
    card = spot;
  }
  clearing[card] = change;
}
