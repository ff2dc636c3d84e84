import { cardsLeft, key, sendSafeCardsHome, trailLength, undoTo } from './board';
import { listSteps } from './choices';
import { arriveAt, forgetPath, goTo } from './cursor';
import { Status, beginTurn, countPosition, spent } from './effort';
import { estimate } from './estimate';
import { frontierAt } from './frontier';
import { reportMoves, rewind } from './line';
import { guessChange, surveyProspects } from './prospects';
import { countKind, forgetKinds, staleness } from './staleness';
import { MAX_STEPS, playStepAndUnload } from './steps';
import { Ints } from './tables';
import { Node, addNode, clearTree, file, find, hasRoom, linkPath } from './tree';

// Finds some win, or proves that there is none: it expands the easiest-looking position and discards nothing.
// An early mistake can lead into a huge dead end, so the search runs in dives. After each it shelves the nodes that
// wait, and dives again from the shelved node that looks best for the number of steps that it took.

/** Most games are won within this many expansions, for which it is cheapest to guess what each step would bring. */
const HASTY_EXPANSIONS = 4000;
/** A dive gets this many expansions, plus a quarter of all those before it. */
const DIVE_EXPANSIONS = 120;
/** About what a good step takes off the estimate. */
const STEP_GAIN = 200;
/** Keeps the scores of promising steps above zero. */
const HEADROOM = 512;
/** Close scores count as equal, so the latest entry, which is the cheapest to reach, more often comes first. */
const GRAIN_SHIFT = 8;
const KIND_BITS = 10;

const steps = changetype<Ints>(memory.data(4 * MAX_STEPS));
const frontier = frontierAt(0);
const shelf = frontierAt(1);
let expanded = 0;
let diveEnd = 0;
let win = changetype<Node>(0);

export function beginBestFirst(): void {
  rewind();
  sendSafeCardsHome();
  clearTree();
  forgetKinds(KIND_BITS);
  forgetPath();
  expanded = 0;
  diveEnd = DIVE_EXPANSIONS;
  const root = addNode(null, 0, 0);
  file(root, key);
  arriveAt(root);
  frontier.clear();
  shelf.clear();
  frontier.push(0, root);
}

export function advanceBestFirst(positions: i32): Status {
  for (beginTurn(); spent < positions;) {
    if (expanded === diveEnd) endDive();
    if (frontier.size + shelf.size === 0) return Status.Exhausted;
    if (!hasRoom()) return Status.GaveUp;
    const node = (frontier.size > 0 ? frontier : shelf).popBest();
    if (!visit(node)) continue;
    if (cardsLeft === 0) {
      win = node;
      return Status.Won;
    }
    if (expanded++ < HASTY_EXPANSIONS) queueSteps(node);
    else queuePositions(node);
  }
  return Status.Paused;
}

/** Reports the moves of the win. The board must be at the start. */
export function spellBestFirst(): void {
  reportMoves();
  for (let node = linkPath(win); node !== win;) {
    node = changetype<Node>(node.next);
    playStepAndUnload(node.step);
    reportMoves();
  }
}

/** Here a node's cost is its number of steps. */
function endDive(): void {
  diveEnd += DIVE_EXPANSIONS + expanded / 4;
  while (frontier.size > 0) {
    const best = frontier.bestScore();
    const node = frontier.popBest();
    shelf.push(best + ((STEP_GAIN * node.cost) >> GRAIN_SHIFT), node);
  }
}

/** Brings the board to a node. False if that was an unplayed step, and it leads to a known position. */
function visit(node: Node): bool {
  countPosition();
  if (node.isFiled) {
    goTo(node);
    return true;
  }
  goTo(changetype<Node>(node.parent));
  playStepAndUnload(node.step);
  if (find(key)) return false;
  file(node, key);
  arriveAt(node);
  return true;
}

/** Queues the steps unplayed. */
function queueSteps(node: Node): void {
  const end = listSteps(steps, 0);
  const base = score();
  surveyProspects();
  for (let index = 0; index < end; index++) {
    frontier.push((base + guessChange(steps[index])) >> GRAIN_SHIFT, addNode(node, steps[index], node.cost + 1));
  }
}

/** Plays each step at once. In a long search most lead to known positions, and this finds that out sooner. */
function queuePositions(node: Node): void {
  const mark = trailLength;
  const end = listSteps(steps, 0);
  for (let index = 0; index < end; index++) {
    playStepAndUnload(steps[index]);
    if (!find(key)) {
      const child = addNode(node, steps[index], node.cost + 1);
      file(child, key);
      frontier.push(score() >> GRAIN_SHIFT, child);
    }
    undoTo(mark);
  }
}

function score(): i32 {
  const penalty = staleness(0);
  countKind();
  return HEADROOM + estimate() + penalty;
}
