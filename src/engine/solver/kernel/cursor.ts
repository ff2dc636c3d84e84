import { TRAIL_LENGTH, load, trailLength, undoTo } from './board';
import { Ints } from './tables';
import { Node } from './tree';

// Brings the board to nodes of the tree, by undoing moves where the node is a recent ancestor.

/** Beyond this many steps back, unpacking a key is faster than undoing. */
const LOOK_BACK = 4;
/** Leaves room for a step, with all the cards that it may send home or unload, and then one more. */
const LONGEST_TRAIL = TRAIL_LENGTH - 160;

/** The nodes that the board's trail passes through, each with the trail's length there. */
const nodes = changetype<Ints>(memory.data(4 * TRAIL_LENGTH));
const marks = changetype<Ints>(memory.data(4 * TRAIL_LENGTH));
let depth = -1;

export function forgetPath(): void {
  depth = -1;
}

export function goTo(node: Node): void {
  if (trailLength < LONGEST_TRAIL) {
    for (let at = depth; at >= 0 && at >= depth - LOOK_BACK; at--) {
      if (nodes[at] !== changetype<i32>(node)) continue;
      undoTo(marks[at]);
      depth = at;
      return;
    }
  }
  load(node.key);
  forgetPath();
  arriveAt(node);
}

/** Notes that moves have brought the board to `node`. */
export function arriveAt(node: Node): void {
  nodes[++depth] = changetype<i32>(node);
  marks[depth] = trailLength;
}
