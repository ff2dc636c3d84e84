import { ARENA, reserve } from './memory';
import { Ints, Longs, mix } from './tables';

// Remembers what cost is too little to win from a position. When full it forgets, which only repeats work.

/** A bucket is a cache line: three whole keys, then for each one more than the cost searched, or 0 if it is free. */
const BUCKET_BYTES = 64;
const ENTRIES = 3;
const FIRST_BUCKETS = 1 << 10;
const MAX_BUCKETS = 1 << 21;

let buckets = 0;
let added = 0;

export function clearRefutations(): void {
  buckets = FIRST_BUCKETS;
  added = 0;
  reserve(BUCKET_BYTES * buckets);
  memory.fill(ARENA, 0, BUCKET_BYTES * buckets);
}

/** Whether at least `cost` has been searched from a position. */
export function isRefuted(key: Longs, cost: i32): bool {
  const bucket = bucketOf(key);
  let refuted = 0;
  // With no branch here, the processor waits for the buckets of several keys at once.
  for (let entry = 0; entry < ENTRIES; entry++)
    refuted |= i32(holds(bucket, entry, key)) & i32(needs(bucket)[entry] > cost);
  return refuted !== 0;
}

/** Notes that `cost` is being searched from a position. False if as much has been before. */
export function claim(key: Longs, cost: i32): bool {
  const bucket = bucketOf(key);
  const needed = needs(bucket);
  let cheapest = 0;
  for (let entry = 0; entry < ENTRIES; entry++) {
    if (holds(bucket, entry, key) && needed[entry] !== 0) {
      if (needed[entry] > cost) return false;
      needed[entry] = cost + 1;
      return true;
    }
    cheapest = select<i32>(entry, cheapest, needed[entry] < needed[cheapest]);
  }
  write(bucket, cheapest, key, cost + 1);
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
      if (needs(bucket)[entry] === 0 || bucketOf(key) === bucket) continue;
      write(bucket + half, entry, key, needs(bucket)[entry]);
      needs(bucket)[entry] = 0;
    }
  }
}

function bucketOf(key: Longs): usize {
  return ARENA + BUCKET_BYTES * ((<i32>(mix(key[0], key[1]) >> 41)) & (buckets - 1));
}

function keyAt(bucket: usize, entry: i32): Longs {
  return changetype<Longs>(bucket + 16 * entry);
}

function needs(bucket: usize): Ints {
  return changetype<Ints>(bucket + 16 * ENTRIES);
}

function holds(bucket: usize, entry: i32, key: Longs): bool {
  const held = keyAt(bucket, entry);
  return ((held[0] ^ key[0]) | (held[1] ^ key[1])) === 0;
}

function write(bucket: usize, entry: i32, key: Longs, needed: i32): void {
  const held = keyAt(bucket, entry);
  held[0] = key[0];
  held[1] = key[1];
  needs(bucket)[entry] = needed;
}
