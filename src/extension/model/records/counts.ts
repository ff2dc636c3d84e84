// Everything that is counted. Each writer (a profile on one machine) numbers its own games 1, 2, 3…, so a count is the
// size of a set of numbers. Two machines never add the same number, and a reset erases exactly those that it has seen.
import { groupBy, omit, omitBy, sortBy, sumBy } from 'es-toolkit';
import { type CountKey, type KeyOf, type Part, formatCountKey, parseCountKey } from './countKeys';
import { type Range, type Spans, includes, sizeOf, topOf, withRange } from './spans';

export type ByKey<Value> = Readonly<Record<string, Value>>;

/**
 * Named sets of numbers. What the names, or members, are depends on the kind of count:
 * - games won: a writer's name, with the numbers of that writer's wins
 * - a calendar: a mark such as `par`, with the days of the year that have the mark
 * - lessons: a lesson's id, with the number 1 if the lesson is done
 * - won deals and tried puzzles: just `ALL`, with the numbers of the deals or puzzles
 */
export type Count = ByKey<Spans>;

/** By the name that `formatCountKey` gives. */
export type Counts = ByKey<Count>;

/** The member's name in a count that has one set of numbers for all writers together. */
export const ALL = 'all';

/** The writer of the results that were made before writers existed. Their serials are times, and sort first. */
export const OLD_WRITER = 'old';

/** Every result has a serial in both of these counts, so that either reset can erase its own part of the result. */
export const SERIAL_KEYS: readonly CountKey[] = [
  { kind: 'serials', part: 'statistics' },
  { kind: 'serials', part: 'scores' },
];

const CHARTED_MONTHS = 12;
/**
 * For each game, such as FreeCell. A range of won deals and the gap before it are two spans, so the lowest 500 ranges are
 * kept. Higher deals are still known as won on the machine that won them, from its list of previous deals.
 */
const MOST_DEAL_SPANS = 1000;

/** A result's place in the order of all results. Its serial is higher than any that its writer had seen. */
export interface Serial {
  readonly writer: string;
  readonly serial: number;
}

export function countOf(counts: Counts, key: CountKey): Count {
  return counts[formatCountKey(key)] ?? {};
}

export function allKeys(counts: Counts): CountKey[] {
  return Object.keys(counts).flatMap((name) => parseCountKey(name) ?? []);
}

export function keysOf<Kind extends CountKey['kind']>(counts: Counts, kind: Kind): KeyOf<Kind>[] {
  return allKeys(counts).filter((key): key is KeyOf<Kind> => key.kind === kind);
}

export function pickCounts(counts: Counts, keeps: (key: CountKey) => boolean): Counts {
  const names = allKeys(counts).filter(keeps).map(formatCountKey);
  return Object.fromEntries(names.map((name) => [name, counts[name]!]));
}

export function totalOf(counts: Counts, key: CountKey): number {
  return sumBy(Object.values(countOf(counts, key)), (spans) => sizeOf(spans));
}

export function withSpans(counts: Counts, key: CountKey, member: string, spans: Spans): Counts {
  return { ...counts, [formatCountKey(key)]: { ...countOf(counts, key), [member]: spans } };
}

export function withNumbers(counts: Counts, key: CountKey, member: string, range: Range): Counts {
  return withSpans(counts, key, member, withRange(countOf(counts, key)[member], range));
}

export function withNumber(counts: Counts, key: CountKey, member: string, number: number): Counts {
  return withNumbers(counts, key, member, { from: number - 1, to: number });
}

/** Adds the writer's next number to each count. `topOf` includes erased numbers, so none is ever used twice. */
export function withOneMore(counts: Counts, keys: readonly CountKey[], writer: string): Counts {
  return keys.reduce((sum, key) => withNumber(sum, key, writer, topOf(countOf(sum, key)[writer]) + 1), counts);
}

export function lastSerial(counts: Counts): number {
  const serialSets = SERIAL_KEYS.flatMap((key) => Object.values(omit(countOf(counts, key), [OLD_WRITER])));
  return Math.max(0, ...serialSets.map(topOf));
}

/** Extends a writer's serials up to this one, unless they reach it already. */
export function withSerial(counts: Counts, { writer, serial }: Serial): Counts {
  return SERIAL_KEYS.reduce((sum, key) => {
    const top = topOf(countOf(sum, key)[writer]);
    return serial > top ? withNumbers(sum, key, writer, { from: top, to: serial }) : sum;
  }, counts);
}

export function takeSerial(counts: Counts, writer: string): { counts: Counts; serial: number } {
  const serial = lastSerial(counts) + 1;
  return { counts: withSerial(counts, { writer, serial }), serial };
}

/** Whether a result still belongs to this part of the records, which is so until a reset of that part erases it. */
export function survivesReset(counts: Counts, part: Part, { writer, serial }: Serial): boolean {
  return includes(countOf(counts, { kind: 'serials', part })[writer], serial);
}

/** Negative if the first came earlier. */
export function compareSerials(first: Serial, second: Serial): number {
  const era = Number(second.writer === OLD_WRITER) - Number(first.writer === OLD_WRITER);
  return era || first.serial - second.serial || compareTexts(first.writer, second.writer);
}

/** Drops the months that are too old for the chart, and the ranges of won deals past the limit. */
export function trimmed(counts: Counts): Counts {
  const months = keysOf(counts, 'games').filter(({ month, tally }) => month && tally === 'played');
  const oldMonths = Object.values(groupBy(months, ({ game }) => game))
    .flatMap((keys) => sortBy(keys, ['month']).slice(0, -CHARTED_MONTHS))
    .flatMap((key) => [formatCountKey(key), formatCountKey({ ...key, tally: 'won' })]);
  return keysOf(counts, 'wonDeals').reduce(
    (sum: Counts, key) => withSpans(sum, key, ALL, countOf(sum, key)[ALL]?.slice(0, MOST_DEAL_SPANS) ?? []),
    omit(counts, oldMonths),
  );
}

export function combineCounts(
  first: Counts,
  second: Counts,
  combine: (one: Spans | undefined, other: Spans | undefined) => Spans,
): Counts {
  const combined = mergeByKey(first, second, (one, other) => withoutEmpty(mergeByKey(one, other, combine)));
  return trimmed(withoutEmpty(combined));
}

/** Merges the values of every key of either object. The keys are sorted, so that equal records are stored as equal text. */
export function mergeByKey<Value>(
  first: ByKey<Value> = {},
  second: ByKey<Value> = {},
  merge: (one: Value | undefined, other: Value | undefined, key: string) => Value,
): Record<string, Value> {
  const keys = Object.keys({ ...first, ...second }).sort();
  return Object.fromEntries(keys.map((key) => [key, merge(first[key], second[key], key)]));
}

/** Unlike `localeCompare`, this gives the same order on every machine. */
export function compareTexts(first: string, second: string): number {
  return Number(first > second) - Number(first < second);
}

function withoutEmpty<Value extends object>(values: ByKey<Value>): ByKey<Value> {
  return omitBy(values, (value) => Object.keys(value).length === 0) as ByKey<Value>;
}
