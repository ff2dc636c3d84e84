import { MAX_STEP_COST } from './steps';
import { Node } from './tree';

const SCORES = 2048;
/** A beam needs one for its layer and one for each that a step can reach. */
export const FRONTIERS = MAX_STEP_COST + 1;

/** The nodes that wait to be expanded, in buckets by score. Of equal scores the latest comes first. */
@unmanaged
export class Frontier {
  size: i32;
  /** No node has a lower score, or a higher one. The buckets outside these are empty. */
  private lowest: i32;
  private highest: i32;

  push(score: i32, node: Node): void {
    const bucket = max(0, min(score, SCORES - 1));
    node.next = this.head(bucket);
    this.setHead(bucket, node);
    this.lowest = min(this.lowest, bucket);
    this.highest = max(this.highest, bucket);
    this.size++;
  }

  popBest(): Node {
    return this.pop(this.bestScore());
  }

  bestScore(): i32 {
    while (!this.head(this.lowest)) this.lowest++;
    return this.lowest;
  }

  dropWorst(): void {
    this.pop(this.worstScore());
  }

  worstScore(): i32 {
    while (!this.head(this.highest)) this.highest--;
    return this.highest;
  }

  clear(): void {
    if (this.size > 0) memory.fill(this.addressOf(this.lowest), 0, 4 * (this.highest - this.lowest + 1));
    this.lowest = SCORES;
    this.highest = this.size = 0;
  }

  private pop(bucket: i32): Node {
    const node = changetype<Node>(this.head(bucket));
    this.setHead(bucket, node.next);
    this.size--;
    return node;
  }

  private head(bucket: i32): Node | null {
    return load<Node | null>(this.addressOf(bucket));
  }

  private setHead(bucket: i32, node: Node | null): void {
    store<usize>(this.addressOf(bucket), changetype<usize>(node));
  }

  /** The buckets follow the fields. */
  private addressOf(bucket: i32): usize {
    return changetype<usize>(this) + offsetof<Frontier>() + 4 * bucket;
  }
}

const FRONTIER_BYTES = offsetof<Frontier>() + 4 * SCORES;
const ALL = memory.data(<i32>FRONTIER_BYTES * FRONTIERS);

export function frontierAt(index: i32): Frontier {
  return changetype<Frontier>(ALL + FRONTIER_BYTES * index);
}
