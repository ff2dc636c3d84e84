import { ARENA, reserve } from './memory';
import { Ints, Longs, mix } from './tables';

// Remembers the least cost at which the deepening has come to each position. When full it forgets the dearest, which
// only repeats work.

/** A bucket is a cache line: three whole keys, then what each has to spare of `PLENTY`, or 0 if it is free. */
const BUCKET_BYTES = 64;
const ENTRIES = 3;
const PLENTY = 1 << 16;
const FIRST_BUCKETS = 1 << 10;
const MAX_BUCKETS = 1 << 21;

let buckets = 0;
let added = 0;

export function clearVisits(): void {
  buckets = FIRST_BUCKETS;
  added = 0;
  reserve(BUCKET_BYTES * buckets);
  memory.fill(ARENA, 0, BUCKET_BYTES * buckets);
}

/** Whether a position has been visited for at most `cost`. */
export function wasVisited(key: Longs, cost: i32): bool {
  const bucket = bucketOf(key);
  let found = 0;
  // With no branch here, the processor waits for the buckets of several keys at once.
  for (let entry = 0; entry < ENTRIES; entry++)
    found |= i32(holds(bucket, entry, key)) & i32(sparesOf(bucket)[entry] >= PLENTY - cost);
  return found !== 0;
}

/** Notes a visit. False if there was one as cheap before. */
export function visit(key: Longs, cost: i32): bool {
  const bucket = bucketOf(key);
  const spares = sparesOf(bucket);
  let dearest = 0;
  for (let entry = 0; entry < ENTRIES; entry++) {
    if (holds(bucket, entry, key) && spares[entry] !== 0) {
      if (spares[entry] >= PLENTY - cost) return false;
      spares[entry] = PLENTY - cost;
      return true;
    }
    dearest = select<i32>(entry, dearest, spares[entry] < spares[dearest]);
  }
  write(bucket, dearest, key, PLENTY - cost);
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
      if (sparesOf(bucket)[entry] === 0 || bucketOf(key) === bucket) continue;
      write(bucket + half, entry, key, sparesOf(bucket)[entry]);
      sparesOf(bucket)[entry] = 0;
    }
  }
}

function bucketOf(key: Longs): usize {
  return ARENA + BUCKET_BYTES * ((<i32>(mix(key[0], key[1]) >> 41)) & (buckets - 1));
}

function keyAt(bucket: usize, entry: i32): Longs {
  return changetype<Longs>(bucket + 16 * entry);
}

function sparesOf(bucket: usize): Ints {
  return changetype<Ints>(bucket + 16 * ENTRIES);
}

function holds(bucket: usize, entry: i32, key: Longs): bool {
  const held = keyAt(bucket, entry);
  return ((held[0] ^ key[0]) | (held[1] ^ key[1])) === 0;
}

function write(bucket: usize, entry: i32, key: Longs, spare: i32): void {
  const held = keyAt(bucket, entry);
  held[0] = key[0];
  held[1] = key[1];
  sparesOf(bucket)[entry] = spare;
}
