import { cardsLeft, key, load, sendSafeCardsHome, undoTo } from './board';
import { fullBound, quickBoundAfter, surveyBound } from './bound';
import { listSteps } from './choices';
import { forgetDeadlocks } from './deadlocks';
import { Status, beginTurn, countPosition, spent } from './effort';
import { estimate } from './estimate';
import { FRONTIERS, Frontier, frontierAt } from './frontier';
import { reportMoves, rewind } from './line';
import { countKind, forgetKinds, staleness } from './staleness';
import { MAX_STEPS, Step, costOf, playStep, previewKey } from './steps';
import { Ints, Longs } from './tables';
import { Node, addNode, clearTree, file, find, hasRoom, linkPath, nodeAt } from './tree';
import * as weight from './weights';

// Shortens the best line: of the positions reached at each cost, a pass expands only the most promising.

const GRAIN_SHIFT = 4;
const KIND_BITS = 14;
/** A node's cost has 16 bits. */
const MAX_COST = 60_000;

const steps = changetype<Ints>(memory.data(4 * MAX_STEPS));
const quickBounds = changetype<Ints>(memory.data(4 * MAX_STEPS));
const preview = changetype<Longs>(memory.data(16));

/** The cost of the layer being expanded. */
export let layerCost = 0;
/** How many positions this pass has expanded. */
export let expandedInPass = 0;
/** Until it has, the pass is an exhaustive search. */
export let hasDropped = false;
let expandedInLayer = 0;
let width = 0;
let costToBeat = 0;
/** The positions of the best line are the tree's first nodes, one for each cost. */
let waypoints = 0;
let win = changetype<Node>(0);

/** The lower bound of the start. This must come before any pass or proof from that start. */
export function boundOfStart(): i32 {
  forgetDeadlocks();
  rewind();
  surveyBound();
  return fullBound(0, MAX_COST);
}

/** Begins a pass for lines that cost less than `cost`, and leaves the board at the start to follow the best line. */
export function beginPass(cost: i32): void {
  clearTree();
  forgetKinds(KIND_BITS);
  for (let index = 0; index < FRONTIERS; index++) frontierAt(index).clear();
  costToBeat = min(cost, MAX_COST);
  hasDropped = cost > MAX_COST;
  layerCost = expandedInPass = expandedInLayer = waypoints = 0;
  rewind();
  addWaypoint();
  queueWaypoint();
}

/** Adds the board, one move dearer than the last, to the positions that a pass never drops. So it outlives dead ends. */
export function addWaypoint(): void {
  if (waypoints >= costToBeat && waypoints > 0) return;
  sendSafeCardsHome();
  const node = addNode(null, 0, waypoints++);
  node.isOnLine = true;
  if (!find(key)) file(node, key);
  undoTo(0);
}

/** `beamWidth` is how many positions to expand at each cost. It may change during a pass. */
export function advanceBeam(positions: i32, beamWidth: i32): Status {
  width = beamWidth;
  for (beginTurn(); spent < positions;) {
    const layer = layerAt(layerCost);
    if (layer.size === 0 || expandedInLayer >= width) {
      hasDropped = hasDropped || layer.size > 0;
      layer.clear();
      expandedInLayer = 0;
      layerCost++;
      queueWaypoint();
    }
    if (layerCost >= costToBeat) return Status.Exhausted;
    if (!hasRoom()) return Status.GaveUp;
    if (layer.size === 0) continue;
    const node = layer.popBest();
    // Otherwise a cheaper way to the position has turned up.
    if (find(node.key) !== node) continue;
    countPosition();
    load(node.key);
    if (cardsLeft === 0) {
      win = node;
      return Status.Won;
    }
    expandedInLayer++;
    expandedInPass++;
    expand(node);
  }
  return Status.Paused;
}

/** The cost at which the win leaves the line that the pass began with. */
export function branchingCost(): i32 {
  return linkPath(win).cost;
}

/** Reports the moves of the win. The board must be where it leaves that line. */
export function spellBeam(): void {
  reportMoves();
  for (let node = linkPath(win); node !== win;) {
    node = changetype<Node>(node.next);
    playStep(node.step);
    reportMoves();
  }
}

function layerAt(cost: i32): Frontier {
  return frontierAt(cost % FRONTIERS);
}

function queueWaypoint(): void {
  if (layerCost < waypoints && nodeAt(layerCost).isFiled) layerAt(layerCost).push(0, nodeAt(layerCost));
}

function expand(node: Node): void {
  const end = listSteps(steps, 0);
  surveyBound();
  for (let index = 0; index < end; index++) quickBounds[index] = quickBoundAfter(steps[index]);
  for (let index = 0; index < end; index++) {
    const step = steps[index];
    const cost = layerCost + costOf(step);
    if (cost + quickBounds[index] >= costToBeat) continue;
    previewKey(step, preview);
    const twin = find(preview);
    if (twin && <i32>twin.cost <= cost) continue;
    playStep(step);
    consider(node, step, cost, quickBounds[index], key[0] === preview[0] && key[1] === preview[1] ? twin : find(key));
    undoTo(0);
  }
}

/** Queues the board's position if it earns a place. The dear full bound is worked out only as far as that needs. */
function consider(parent: Node, step: Step, cost: i32, quickBound: i32, twin: Node | null): void {
  if (twin && <i32>twin.cost <= cost) return;
  if (cardsLeft === 0 || (twin !== null && twin.isOnLine)) {
    queue(parent, step, cost, 0).isOnLine = true;
    if (cardsLeft === 0) costToBeat = cost + 1;
    return;
  }
  const layer = layerAt(cost);
  const score = estimate() + weight.quickMove * quickBound + staleness(cost);
  const isFull = layer.size >= width;
  let limit = costToBeat - cost;
  if (isFull) {
    hasDropped = true;
    const margin = (layer.worstScore() << GRAIN_SHIFT) - score;
    if (margin <= 0) return;
    limit = min(limit, quickBound + 1 + (margin - 1) / max(1, weight.furtherMove));
  }
  surveyBound();
  const bound = fullBound(quickBound, limit);
  if (bound >= limit) return;
  countKind();
  if (isFull) layer.dropWorst();
  queue(parent, step, cost, max(1, (score + weight.furtherMove * (bound - quickBound)) >> GRAIN_SHIFT));
}

function queue(parent: Node, step: Step, cost: i32, score: i32): Node {
  const node = addNode(parent, step, cost);
  file(node, key);
  layerAt(cost).push(score, node);
  return node;
}
