const PAGE_BITS = 16;
const CACHE_LINE: usize = 64;

/** Where the memory after the fixed tables begins. It belongs to whichever search began last. */
export const ARENA: usize = (__heap_base + CACHE_LINE - 1) & ~(CACHE_LINE - 1);

/** Makes the arena at least this long. A refusal stops the search with an error, and so never changes an answer. */
export function reserve(bytes: usize): void {
  const missing = <i32>((ARENA + bytes) >> PAGE_BITS) + 1 - memory.size();
  if (missing > 0 && memory.grow(missing) < 0) unreachable();
}
