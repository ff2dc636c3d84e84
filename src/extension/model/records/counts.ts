// Everything that is counted. Each writer numbers its own games 1, 2, 3…, so a count is the size of a set of numbers,
// two machines never add the same one, and a reset erases exactly those that it has seen.
import { type ByKey, compareTexts, filterKeys, mergeByKey } from './byKey';
import { type Range, type Spans, includes, sizeOf, topOf, withRange } from './spans';

/** By name, such as `freecell won`, then by writer. A calendar has marks in place of writers, and counts days. */
export type Counts = ByKey<ByKey<Spans>>;

/** Every result has a serial in both of these, so that either reset can erase its part of it. */
export const SERIALS = { statistics: 'results', scores: 'scores' } as const;

/** Results from before there were writers. Their serials are times, so they stay out of the order. */
export const OLD_WRITER = 'old';

const CHARTED_MONTHS = 12;

/** Where a result stands: after all that its writer had seen. */
export interface Serial {
  readonly writer: string;
  readonly serial: number;
}

export function totalOf(counts: Counts, name: string): number {
  return Object.values(counts[name] ?? {}).reduce((total, spans) => total + sizeOf(spans), 0);
}

export function withNumbers(counts: Counts, name: string, key: string, range: Range): Counts {
  return { ...counts, [name]: { ...counts[name], [key]: withRange(counts[name]?.[key], range) } };
}

export function withOneMore(counts: Counts, names: readonly string[], writer: string): Counts {
  return extended(counts, names, writer, (top) => top + 1);
}

export function takeSerial(counts: Counts, writer: string): { counts: Counts; serial: number } {
  const names = Object.values(SERIALS);
  const known = names.flatMap((name) => Object.entries(counts[name] ?? {})).filter(([key]) => key !== OLD_WRITER);
  const serial = Math.max(0, ...known.map(([, spans]) => topOf(spans))) + 1;
  return { counts: extended(counts, names, writer, () => serial), serial };
}

function extended(counts: Counts, names: readonly string[], writer: string, next: (top: number) => number): Counts {
  const sum = { ...counts };
  for (const name of names) {
    const spans = counts[name]?.[writer];
    sum[name] = { ...counts[name], [writer]: withRange(spans, { from: topOf(spans), to: next(topOf(spans)) }) };
  }
  return sum;
}

/** Whether a result's share in this part of the records has not been erased. */
export function stands(counts: Counts, part: keyof typeof SERIALS, { writer, serial }: Serial): boolean {
  return includes(counts[SERIALS[part]]?.[writer], serial);
}

/** Negative if the first came earlier. */
export function compareSerials(first: Serial, second: Serial): number {
  const era = Number(second.writer === OLD_WRITER) - Number(first.writer === OLD_WRITER);
  return era || first.serial - second.serial || compareTexts(first.writer, second.writer);
}

/** Only each game's latest months are counted apart, for the chart. */
export function withoutOldMonths(counts: Counts): Counts {
  const seen = new Map<string, number>();
  const old = Object.keys(counts)
    .filter((name) => name.includes(' month ') && name.endsWith(' played'))
    .sort()
    .reverse()
    .filter((name) => {
      const game = name.split(' ')[0]!;
      return seen.set(game, (seen.get(game) ?? 0) + 1).get(game)! > CHARTED_MONTHS;
    })
    .flatMap((name) => [name, name.replace(/played$/, 'won')]);
  return old.length > 0 ? filterKeys(counts, (name) => !old.includes(name)) : counts;
}

export function combineCounts(
  first: Counts,
  second: Counts,
  combine: (one: Spans | undefined, other: Spans | undefined) => Spans,
): Counts {
  const combined = mergeByKey(first, second, (one, other) => withoutEmpty(mergeByKey(one, other, combine)));
  return withoutOldMonths(withoutEmpty(combined));
}

function withoutEmpty<Value extends object>(values: ByKey<Value>): ByKey<Value> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => Object.keys(value).length > 0));
}
