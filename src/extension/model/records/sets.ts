// Merging never depends on the order of its inputs, because every choice falls back on one total order.

/** Earlier in the order of their JSON. Facts are built with their fields in one order, so equal ones are equal there. */
export function compareFacts(first: unknown, second: unknown): number {
  if (first === second) return 0;
  const [one, other] = [JSON.stringify(first), JSON.stringify(second)];
  return one < other ? -1 : one > other ? 1 : 0;
}

/** Sorted by `order`, with only the first fact of each key. */
export function bestOfEach<Fact>(
  facts: readonly Fact[],
  keyOf: (fact: Fact) => string,
  order: (first: Fact, second: Fact) => number,
): Fact[] {
  const compare = (first: Fact, second: Fact): number => order(first, second) || compareFacts(first, second);
  const best = new Map<string, Fact>();
  for (const fact of new Set(facts)) {
    const key = keyOf(fact);
    if (!best.has(key) || compare(fact, best.get(key)!) < 0) best.set(key, fact);
  }
  return [...best.values()].sort(compare);
}

/** Every key of either, in order. A key whose merged value is nothing is left out. */
export function mergeByKey<Value>(
  first: Readonly<Record<string, Value>>,
  second: Readonly<Record<string, Value>>,
  merge: (one: Value | undefined, other: Value | undefined, key: string) => Value | undefined,
): Record<string, Value> {
  const keys = [...new Set([...Object.keys(first), ...Object.keys(second)])].sort();
  const merged = keys.map((key) => [key, merge(first[key], second[key], key)] as const);
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined)) as Record<string, Value>;
}
