import { TRAIL_LENGTH, cardsLeft, key, sendSafeCardsHome, trailLength, undoTo } from './board';
import { fullBound, quickBoundAfter, surveyBound } from './bound';
import { listSteps } from './choices';
import { Status, beginTurn, spent } from './effort';
import { reportMoves, rewind } from './line';
import { CARDS } from './places';
import { MAX_STEPS, costOf, playStep, previewKey } from './steps';
import { Ints, Longs } from './tables';
import { beginRound, visit, wasVisited } from './visits';

// Searches depth first for the cheapest line within a limit. A failure raises the lower bound.

/** The dearest line that fits on the board's trail, with a step to spare. */
const MAX_LIMIT = TRAIL_LENGTH - 2 * CARDS;

/** The steps of every position on the path, one list after another. */
const steps = changetype<Ints>(memory.data(4 * MAX_STEPS * TRAIL_LENGTH));
/** By depth: the next step to try, the end of the list, the cost so far and the length of the trail. */
const cursors = changetype<Ints>(memory.data(4 * TRAIL_LENGTH));
const ends = changetype<Ints>(memory.data(4 * TRAIL_LENGTH));
const costs = changetype<Ints>(memory.data(4 * TRAIL_LENGTH));
const marks = changetype<Ints>(memory.data(4 * TRAIL_LENGTH));
const previews = changetype<Longs>(memory.data(16 * MAX_STEPS));
let depth = -1;
/** The most that a line may cost. */
let limit = 0;

/** The rounds of one proof share their visits, which must be cleared before the first. */
export function beginDeepening(cost: i32): void {
  beginRound();
  rewind();
  sendSafeCardsHome();
  limit = cost;
  depth = -1;
  surveyBound();
  enter(0, 0);
}

export function advanceDeepening(positions: i32): Status {
  beginTurn();
  if (limit > MAX_LIMIT) return Status.GaveUp;
  while (cardsLeft > 0) {
    if (spent >= positions) return Status.Paused;
    const cursor = cursors[depth];
    if (cursor === ends[depth]) {
      if (--depth < 0) return Status.Exhausted;
      continue;
    }
    cursors[depth] = cursor + 1;
    const cost = costs[depth] + costOf(steps[cursor]);
    if (cost > limit) continue;
    undoTo(marks[depth]);
    playStep(steps[cursor]);
    if (cardsLeft > 0 && !visit(key, cost)) continue;
    surveyBound();
    const left = limit - cost;
    if (fullBound(left, left + 1) === left) enter(ends[depth], cost);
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

/** Goes on from a win of at least one step, for a cheaper one. */
export function resumeDeepening(): void {
  limit = costs[depth--] - 1;
  rewind();
  sendSafeCardsHome();
  for (let at = 0; at < depth; at++) playStep(steps[cursors[at] - 1]);
}

function enter(start: i32, cost: i32): void {
  const listEnd = listSteps(steps, start);
  let affordable = 0;
  for (let index = start; index < listEnd; index++) {
    const step = steps[index];
    if (cost + costOf(step) + quickBoundAfter(step) > limit) continue;
    previewKey(step, previewAt(affordable));
    steps[start + affordable++] = step;
  }
  // Most steps lead to a position already searched, which shows without playing them.
  let end = start;
  for (let index = 0; index < affordable; index++) {
    const step = steps[start + index];
    steps[end] = step;
    end += i32(!wasVisited(previewAt(index), cost + costOf(step)));
  }
  depth++;
  cursors[depth] = start;
  ends[depth] = end;
  costs[depth] = cost;
  marks[depth] = trailLength;
}

function previewAt(index: i32): Longs {
  return changetype<Longs>(changetype<usize>(previews) + 16 * index);
}
