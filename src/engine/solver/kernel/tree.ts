import { ARENA, reserve } from './memory';
import { MAX_STEPS, Step } from './steps';
import { Ints, Longs, mix } from './tables';

// The positions that a search has reached, by their whole keys, each with the way to it. The arena holds the nodes and
// then their hash table, which is built anew further on when the nodes need its place.

@unmanaged
export class Node {
  low: u64;
  high: u64;
  parent: Node | null;
  /** The next node of a frontier's bucket, or of a line that is being spelled out. */
  next: Node | null;
  /** The step from the parent. */
  step: Step;
  cost: u16;
  /** Whether its key is set and can be looked up. */
  isFiled: bool;
  /** Whether the best line passes through its position. */
  isOnLine: bool;

  get key(): Longs {
    return changetype<Longs>(this);
  }
}

const NODE_BYTES = 32;
const FIRST_CAPACITY = 1 << 11;
const MAX_CAPACITY = 1 << 22;
/** A slot holds a node's number, counted from 1, under some bits of its hash. */
const NUMBER = 2 * MAX_CAPACITY - 1;

let nodeCount = 0;
let capacity = 0;
let slots = changetype<Ints>(0);

export function clearTree(): void {
  nodeCount = 0;
  resize(FIRST_CAPACITY);
}

/** Whether the children of one more position are sure to fit. */
export function hasRoom(): bool {
  return nodeCount + MAX_STEPS < MAX_CAPACITY;
}

export function nodeAt(index: i32): Node {
  return changetype<Node>(ARENA + NODE_BYTES * index);
}

// @inline
export function addNode(parent: Node | null, step: Step, cost: i32): Node {
  if (nodeCount === capacity) resize(min(MAX_CAPACITY, 4 * capacity));
  const node = nodeAt(nodeCount++);
  node.parent = parent;
  node.step = step;
  node.cost = <u16>cost;
  node.isFiled = node.isOnLine = false;
  return node;
}

/** The node that was last filed under a key. */
export function find(key: Longs): Node | null {
  const slot = slots[slotOf(key)];
  return slot === 0 ? null : nodeAt((slot & NUMBER) - 1);
}

export function file(node: Node, key: Longs): void {
  node.low = key[0];
  node.high = key[1];
  node.isFiled = true;
  const number = <i32>((changetype<usize>(node) - ARENA) / NODE_BYTES) + 1;
  slots[slotOf(key)] = tagOf(mix(node.low, node.high)) | number;
}

/** Links the nodes that lead to one by `next`, and returns their root. None of them may be in a frontier. */
export function linkPath(last: Node): Node {
  let node = last;
  for (let parent: Node | null = node.parent; parent; parent = node.parent) {
    parent.next = node;
    node = parent;
  }
  return node;
}

/** The slot that holds a key, or the free one that would. */
function slotOf(key: Longs): i32 {
  const low = key[0];
  const high = key[1];
  const hash = mix(low, high);
  const tag = tagOf(hash);
  const mask = 2 * capacity - 1;
  let at = <i32>(hash >> 41) & mask;
  for (let slot = slots[at]; slot !== 0; at = (at + 1) & mask, slot = slots[at]) {
    if ((slot & ~NUMBER) !== tag) continue;
    const node = nodeAt((slot & NUMBER) - 1);
    if (node.low === low && node.high === high) break;
  }
  return at;
}

function tagOf(hash: u64): i32 {
  return <i32>(hash >> 9) & ~NUMBER;
}

function resize(nodes: i32): void {
  capacity = nodes;
  reserve((NODE_BYTES + 8) * nodes);
  slots = changetype<Ints>(nodeAt(nodes));
  slots.clear(2 * nodes);
  for (let index = 0; index < nodeCount; index++) {
    const node = nodeAt(index);
    if (node.isFiled) file(node, node.key);
  }
}
