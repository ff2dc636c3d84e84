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

/** Most games are won within this many expansions, for which it is cheapest to guess what each step would bring. */
const HASTY_EXPANSIONS = 500;
/** Keeps the scores of promising steps above zero. */
const HEADROOM = 512;
/** Close scores count as equal, so the latest entry, which is the cheapest to reach, more often comes first. */
const GRAIN_SHIFT = 7;
const KIND_BITS = 10;

const steps = changetype<Ints>(memory.data(4 * MAX_STEPS));
let expanded = 0;
let win = changetype<Node>(0);

export function beginBestFirst(): void {
  rewind();
  sendSafeCardsHome();
  clearTree();
  forgetKinds(KIND_BITS);
  forgetPath();
  expanded = 0;
  const root = addNode(null, 0, 0);
  file(root, key);
  arriveAt(root);
  frontierAt(0).clear();
  frontierAt(0).push(0, root);
}

export function advanceBestFirst(positions: i32): Status {
  const frontier = frontierAt(0);
  for (beginTurn(); spent < positions;) {
    if (frontier.size === 0) return Status.Exhausted;
    if (!hasRoom()) return Status.GaveUp;
    const node = frontier.popBest();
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
    frontierAt(0).push((base + guessChange(steps[index])) >> GRAIN_SHIFT, addNode(node, steps[index], 0));
  }
}

/** Plays each step at once. In a long search most lead to known positions, and this finds that out sooner. */
function queuePositions(node: Node): void {
  const mark = trailLength;
  const end = listSteps(steps, 0);
  for (let index = 0; index < end; index++) {
    playStepAndUnload(steps[index]);
    if (!find(key)) {
      const child = addNode(node, steps[index], 0);
      file(child, key);
      frontierAt(0).push(score() >> GRAIN_SHIFT, child);
    }
    undoTo(mark);
  }
}

function score(): i32 {
  const penalty = staleness(0);
  countKind();
  return HEADROOM + estimate() + penalty;
}
