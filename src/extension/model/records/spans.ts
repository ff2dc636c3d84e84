// A set of whole numbers that can be added, erased and added again on several machines, and merged in any order.
// Each number has a level, which only rises: 0 if it is unknown, odd while it is in the set, and even once it is erased.

/** In rising order. `[{ end: 12, level: 2 }, { end: 15, level: 1 }]` has 1 to 12 erased, and 13 to 15 in the set. */
export type Spans = readonly { readonly end: number; readonly level: number }[];

/** `from` is excluded and `to` is included, so `{ from: 2, to: 5 }` is 3, 4 and 5. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** The highest number that was ever in the set. */
export function topOf(spans: Spans = []): number {
  return spans.at(-1)?.end ?? 0;
}

export function sizeOf(spans: Spans = [], { from, to }: Range = { from: 0, to: Infinity }): number {
  return spans.reduce((size, { end, level }, index) => {
    const start = Math.max(from, spans[index - 1]?.end ?? 0);
    return isPresent(level) ? size + Math.max(0, Math.min(end, to) - start) : size;
  }, 0);
}

export function includes(spans: Spans | undefined, number: number): boolean {
  return isPresent(spans?.find(({ end }) => end >= number)?.level ?? 0);
}

export function membersOf(spans: Spans = []): number[] {
  return spans.flatMap(({ end, level }, index) => {
    const start = spans[index - 1]?.end ?? 0;
    const length = isPresent(level) ? end - start : 0;
    return Array.from({ length }, (_, offset) => start + offset + 1);
  });
}

export function spansOf(numbers: readonly number[]): Spans {
  const sorted = [...numbers].sort((first, second) => first - second);
  const singles = sorted.flatMap((number, index) => [
    ...(number - 1 > (sorted[index - 1] ?? 0) ? [{ end: number - 1, level: 0 }] : []),
    { end: number, level: 1 },
  ]);
  return mergeSpans(singles, []);
}

export function withRange(spans: Spans | undefined, { from, to }: Range): Spans {
  const range = [
    { end: from, level: 0 },
    { end: to, level: 1 },
  ];
  return combine(spans, range, (level, added) => (added && !isPresent(level) ? level + 1 : level));
}

export function erased(spans: Spans): Spans {
  return combine(spans, [], (level) => (isPresent(level) ? level + 1 : level));
}

export function mergeSpans(first: Spans | undefined, second: Spans | undefined): Spans {
  return combine(first, second, Math.max);
}

/** Every number that is in either set, and the higher level for the others. */
export function union(first: Spans | undefined, second: Spans | undefined): Spans {
  return combine(first, second, (one, other) => Math.max(one, other) | Number(isPresent(one) || isPresent(other)));
}

/** Whether a number that was in the set `before` is missing from it `after`. */
export function hasLost(before: Spans | undefined, after: Spans | undefined): boolean {
  return combine(before, after, (old, now) => Number(isPresent(old) && !isPresent(now))).length > 0;
}

/** Adds what a backup holds and erases nothing. The extra 2 also overrides a reset that has not synced here yet. */
export function restored(own: Spans | undefined, backup: Spans | undefined): Spans {
  return combine(own, backup, (level, saved) =>
    isPresent(saved) && !isPresent(level) ? Math.max(level + 1, saved + 2) : level,
  );
}

function isPresent(level: number): boolean {
  return level % 2 === 1;
}

function combine(first: Spans = [], second: Spans = [], levelOf: (one: number, other: number) => number): Spans {
  const spans: { end: number; level: number }[] = [];
  for (let one = 0, other = 0; one < first.length || other < second.length;) {
    const end = Math.min(first[one]?.end ?? Infinity, second[other]?.end ?? Infinity);
    const level = levelOf(first[one]?.level ?? 0, second[other]?.level ?? 0);
    if (spans.at(-1)?.level === level) spans.pop();
    if (end > 0) spans.push({ end, level });
    if (first[one]?.end === end) one++;
    if (second[other]?.end === end) other++;
  }
  return spans.at(-1)?.level === 0 ? spans.slice(0, -1) : spans;
}
