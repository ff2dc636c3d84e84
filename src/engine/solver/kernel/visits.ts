import { ARENA, reserve } from './memory';
import { Ints, Longs, mix } from './tables';

// Remembers the least cost at which the deepening has come to each position. When full it forgets the dearest, which
// only repeats work. Visits of earlier rounds stay, since a position is not worth searching at more than its least cost.

/** A bucket is a cache line: three whole keys, then the merit of each one's best visit, or 0 if it is free. */
const BUCKET_BYTES = 64;
const ENTRIES = 3;
const PLENTY = 1 << 16;
/** There are fewer rounds than moves on the board's trail. */
const ROUND_BITS = 10;
const FIRST_BUCKETS = 1 << 10;
const MAX_BUCKETS = 1 << 21;

let buckets = 0;
let added = 0;
let round = 0;

export function clearVisits(): void {
  buckets = FIRST_BUCKETS;
  added = round = 0;
  reserve(BUCKET_BYTES * buckets);
  memory.fill(ARENA, 0, BUCKET_BYTES * buckets);
}

/** A higher limit needs every position searched again, once. */
export function beginRound(): void {
  round++;
}

/** Whether a position has been visited for less than `cost`, or for as much in this round. */
export function wasVisited(key: Longs, cost: i32): bool {
  const bucket = bucketOf(key);
  let found = 0;
  // With no branch here, the processor waits for the buckets of several keys at once.
  for (let entry = 0; entry < ENTRIES; entry++)
    found |= i32(holds(bucket, entry, key)) & i32(meritsOf(bucket)[entry] >= meritOf(cost));
  return found !== 0;
}

/** Notes a visit. False if `wasVisited` held. */
export function visit(key: Longs, cost: i32): bool {
  const bucket = bucketOf(key);
  const merits = meritsOf(bucket);
  let dearest = 0;
  for (let entry = 0; entry < ENTRIES; entry++) {
    if (holds(bucket, entry, key) && merits[entry] !== 0) {
      if (merits[entry] >= meritOf(cost)) return false;
      merits[entry] = meritOf(cost);
      return true;
    }
    dearest = select<i32>(entry, dearest, merits[entry] < merits[dearest]);
  }
  write(bucket, dearest, key, meritOf(cost));
  if (buckets < MAX_BUCKETS && ++added > buckets + (buckets >> 1)) double();
  return true;
}

/** Splits every bucket between its own place and one in the new half. */
function double(): void {
  const half = BUCKET_BYTES * buckets;
  reserve(2 * half);
  memory.fill(ARENA + half, 0, half);
  buckets *= 2;
  for (let bucket = ARENA; bucket < ARENA + half; bucket += BUCKET_BYTES) {
    for (let entry = 0; entry < ENTRIES; entry++) {
      const key = keyAt(bucket, entry);
      if (meritsOf(bucket)[entry] === 0 || bucketOf(key) === bucket) continue;
      write(bucket + half, entry, key, meritsOf(bucket)[entry]);
      meritsOf(bucket)[entry] = 0;
    }
  }
}

/** A cheaper visit is better, and of two as cheap the later round's. */
function meritOf(cost: i32): i32 {
  return ((PLENTY - cost) << ROUND_BITS) | round;
}

function bucketOf(key: Longs): usize {
  return ARENA + BUCKET_BYTES * (<i32>(mix(key[0], key[1]) >> 41) & (buckets - 1));
}

function keyAt(bucket: usize, entry: i32): Longs {
  return changetype<Longs>(bucket + 16 * entry);
}

function meritsOf(bucket: usize): Ints {
  return changetype<Ints>(bucket + 16 * ENTRIES);
}

function holds(bucket: usize, entry: i32, key: Longs): bool {
  const held = keyAt(bucket, entry);
  return ((held[0] ^ key[0]) | (held[1] ^ key[1])) === 0;
}

function write(bucket: usize, entry: i32, key: Longs, merit: i32): void {
  const held = keyAt(bucket, entry);
  held[0] = key[0];
  held[1] = key[1];
  meritsOf(bucket)[entry] = merit;
}
