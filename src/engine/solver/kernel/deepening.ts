import { TRAIL_LENGTH, cardsLeft, key, sendSafeCardsHome, trailLength, undoTo } from './board';
import { fullBound, quickBoundAfter, surveyBound } from './bound';
import { listSteps } from './choices';
import { Status, beginTurn, spent } from './effort';
import { reportMoves, rewind } from './line';
import { CARDS } from './places';
import { claim, isRefuted } from './refutations';
import { MAX_STEPS, costOf, playStep, previewKey } from './steps';
import { Ints, Longs } from './tables';

// Searches depth first for a line of at most some cost. A failure raises the lower bound.

/** The dearest line that fits on the board's trail. */
const MAX_COST = TRAIL_LENGTH - CARDS - 1;

/** The steps of every position on the path, one list after another. */
const steps = changetype<Ints>(memory.data(4 * MAX_STEPS * TRAIL_LENGTH));
/** By depth: the next step to try, the end of the list, the cost still allowed and the length of the trail. */
const cursors = changetype<Ints>(memory.data(4 * TRAIL_LENGTH));
const ends = changetype<Ints>(memory.data(4 * TRAIL_LENGTH));
const allowances = changetype<Ints>(memory.data(4 * TRAIL_LENGTH));
const marks = changetype<Ints>(memory.data(4 * TRAIL_LENGTH));
const previews = changetype<Longs>(memory.data(16 * MAX_STEPS));
let depth = -1;

/** The refutations of an earlier search may be kept only if it was exhausted. */
export function beginDeepening(cost: i32): void {
  rewind();
  sendSafeCardsHome();
  depth = -1;
  surveyBound();
  enter(0, cost);
}

export function advanceDeepening(positions: i32): Status {
  beginTurn();
  if (allowances[0] > MAX_COST) return Status.GaveUp;
  while (cardsLeft > 0) {
    if (spent >= positions) return Status.Paused;
    const cursor = cursors[depth];
    if (cursor === ends[depth]) {
      if (--depth < 0) return Status.Exhausted;
      continue;
    }
    cursors[depth] = cursor + 1;
    const allowance = allowances[depth] - costOf(steps[cursor]);
    undoTo(marks[depth]);
    playStep(steps[cursor]);
    if (cardsLeft > 0 && !claim(key, allowance)) continue;
    surveyBound();
    if (fullBound(allowance, allowance + 1) === allowance) enter(ends[depth], allowance);
  }
  return Status.Won;
}

/** Reports the moves of the win. The board must be at the start. */
export function spellDeepening(): void {
  reportMoves();
  for (let at = 0; at < depth; at++) {
    playStep(steps[cursors[at] - 1]);
    reportMoves();
  }
}

function enter(start: i32, allowance: i32): void {
  const listEnd = listSteps(steps, start);
  let affordable = 0;
  for (let index = start; index < listEnd; index++) {
    const step = steps[index];
    if (costOf(step) + quickBoundAfter(step) > allowance) continue;
    previewKey(step, previewAt(affordable));
    steps[start + affordable++] = step;
  }
  // Most steps lead to a position already searched, which shows without playing them.
  let end = start;
  for (let index = 0; index < affordable; index++) {
    const step = steps[start + index];
    steps[end] = step;
    end += i32(!isRefuted(previewAt(index), allowance - costOf(step)));
  }
  depth++;
  cursors[depth] = start;
  ends[depth] = end;
  allowances[depth] = allowance;
  marks[depth] = trailLength;
}

function previewAt(index: i32): Longs {
  return changetype<Longs>(changetype<usize>(previews) + 16 * index);
}
