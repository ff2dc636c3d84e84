export type ByKey<Value> = Readonly<Record<string, Value>>;

export function mapValues<Value, Mapped>(
  values: ByKey<Value>,
  map: (value: Value, key: string) => Mapped,
): Record<string, Mapped> {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, map(value, key)]));
}

export function filterKeys<Value>(values: ByKey<Value>, keeps: (key: string) => boolean): Record<string, Value> {
  return Object.fromEntries(Object.entries(values).filter(([key]) => keeps(key)));
}

/** Every key of either, in alphabetical order, so that equal facts are stored as equal text. */
export function mergeByKey<Value>(
  first: ByKey<Value> = {},
  second: ByKey<Value> = {},
  merge: (one: Value | undefined, other: Value | undefined, key: string) => Value,
): Record<string, Value> {
  const own = (values: ByKey<Value>, key: string): Value | undefined =>
    Object.hasOwn(values, key) ? values[key] : undefined;
  const keys = Object.keys({ ...first, ...second }).sort();
  return Object.fromEntries(keys.map((key) => [key, merge(own(first, key), own(second, key), key)]));
}

/** The first item of each key. */
export function uniqueBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  const seen = new Set();
  return items.filter((item) => seen.size < seen.add(keyOf(item)).size);
}

/** The same order in every language. */
export function compareTexts(first: string, second: string): number {
  return Number(first > second) - Number(first < second);
}
