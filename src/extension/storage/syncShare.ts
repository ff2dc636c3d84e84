// Which part of the records goes to Settings Sync. All of a user's extensions share one small quota, so the records are
// cut into parts, the most important first, and as many parts are sent as fit.
import { groupBy, mapValues, partition, pickBy, sortBy, zip } from 'es-toolkit';
import type { Mark } from '../../protocol/records';
import { type CountKey, formatCountKey, isByWriter } from '../model/records/countKeys';
import { type ByKey, type Counts, allKeys, countOf, keysOf } from '../model/records/counts';
import { NO_PRACTICE, type Practice } from '../model/records/practice';
import { ratingHolder } from '../model/records/puzzles';
import { NO_STANDINGS, type Standings, mergeStandings } from '../model/records/records';
import { type GameResult, closestToPar, fastestWin, gamesOf, highScores } from '../model/records/results';
import { type Spans, mergeSpans, sizeOf, topOf } from '../model/records/spans';
import { packSynced } from './formats/synced';

export const MOST_CHARACTERS = 16_000;
/** A set of deals or puzzles is sent in steps of this many spans, the lowest numbers first. */
const SPANS_A_STEP = 100;
/** At least as many days. */
const LATEST_MEDAL_SPANS = 20;
const MEDALS: readonly string[] = ['close', 'par'] satisfies Mark[];

/** One member of one count. */
interface Cell {
  readonly key: CountKey;
  readonly member: string;
  readonly spans: Spans;
}

/** What is sent whole or not at all. For example, games won never go without games played. */
type Part = readonly Cell[] | GameResult | Practice;

export function standingsToSend(records: Standings): Standings {
  const parts = partsOf(records);
  const fits = (count: number): boolean =>
    JSON.stringify(packSynced(standingsOf(parts.slice(0, count), records))).length <= MOST_CHARACTERS;
  let [most, tooMany] = fits(parts.length) ? [parts.length, parts.length] : [0, parts.length];
  while (tooMany - most > 1) {
    const middle = (most + tooMany) >> 1;
    if (fits(middle)) most = middle;
    else tooMany = middle;
  }
  // Merging puts everything in order, so that equal shares are equal texts.
  return mergeStandings(NO_STANDINGS, standingsOf(parts.slice(0, most), records));
}

/** A later part replaces a shorter form of the same cell in an earlier one. */
function partsOf(records: Standings): Part[] {
  const { counts } = records;
  const cells = allKeys(counts).flatMap((key) =>
    Object.entries(countOf(counts, key)).map(([member, spans]): Cell => ({ key, member, spans })),
  );
  const ofKind = (...kinds: CountKey['kind'][]): Cell[] => cells.filter(({ key }) => kinds.includes(key.kind));
  const byWriter = cells.filter(({ key }) => isByWriter(key));
  const totals = byWriter.filter(({ key }) => key.kind !== 'games' || !(key.band ?? key.month));
  const bands = byWriter.filter(({ key }) => key.kind === 'games' && key.band);
  const [thisMonth = [], ...olderMonths] = latestFirst(byWriter.filter(({ key }) => key.kind === 'games' && key.month));
  const [medals, days] = partition(ofKind('calendar'), ({ member }) => MEDALS.includes(member));
  const runYears = new Set(yearsOfRuns(counts).map(formatCountKey));
  const [runDays, olderDays] = partition(days, ({ key }) => runYears.has(formatCountKey(key)));
  const [firstWonDeals = [], ...moreWonDeals] = inSteps(ofKind('wonDeals'));
  const byPlace = (tableOf: (game: string) => (GameResult | undefined)[]): GameResult[] =>
    zip(...gamesOf(records.results).map(tableOf)).flatMap((place) => place.filter((result) => result !== undefined));
  return [
    ofKind('lessons', 'offers'),
    ...latestWriterFirst(totals, counts),
    ...oneCountEach(latestFirst(runDays).flat()),
    ...byPlace((game) => [fastestWin(records, game), ...highScores(records, game)]),
    firstWonDeals,
    // A machine that syncs now and then collects every medal and month from these two.
    latestFirst(medals)[0]?.map(withLatestSpans) ?? [],
    thisMonth,
    ...latestWriterFirst(bands, counts),
    { ...NO_PRACTICE, games: records.practice.games },
    ...byPlace((game) => closestToPar(records, game)),
    ...olderMonths,
    ...moreWonDeals,
    ...inSteps(ofKind('triedPuzzles')),
    ...oneCountEach(latestFirst([...olderDays, ...medals]).flat()),
  ];
}

function withLatestSpans(cell: Cell): Cell {
  const older = cell.spans.slice(0, -LATEST_MEDAL_SPANS);
  const spans = [{ end: topOf(older), level: 0 }, ...cell.spans.slice(-LATEST_MEDAL_SPANS)];
  return { ...cell, spans: mergeSpans(spans, []) };
}

/** The years that a run of daily deals can reach: a calendar's latest two, and more for as long as every day is won. */
function yearsOfRuns(counts: Counts): CountKey[] {
  // Erased days count too, so that a reset reaches every year that was sent.
  const daysEverWon = (key: CountKey): number =>
    sizeOf(countOf(counts, key).helped?.map(({ end, level }) => ({ end, level: Math.min(level, 1) })));
  return Object.values(groupBy(keysOf(counts, 'calendar'), ({ calendar }) => calendar)).flatMap((keys) => {
    const years = sortBy(keys, ['year']).reverse();
    const broken = years.findIndex((key, age) => age > 0 && daysEverWon(key) < 365);
    return broken < 0 ? years : years.slice(0, broken + 1);
  });
}

/** One part for each writer. Those that have not played for the longest come last, and are the first to be left out. */
function latestWriterFirst(cells: readonly Cell[], counts: Counts): Cell[][] {
  const serials = countOf(counts, { kind: 'serials', part: 'statistics' });
  const writers = Object.entries(groupBy(cells, ({ member }) => member));
  return sortBy(writers, [([writer]) => -topOf(serials[writer]), ([writer]) => writer]).map(([, own]) => own);
}

/** One part for each year or month. */
function latestFirst(cells: readonly Cell[]): Cell[][] {
  const periodOf = ({ key }: Cell): string => (key.kind === 'calendar' ? key.year : 'month' in key ? key.month! : '');
  const periods = sortBy(Object.entries(groupBy(cells, periodOf)), [([period]) => period]);
  return periods.map(([, own]) => own).reverse();
}

function oneCountEach(cells: readonly Cell[]): Cell[][] {
  return Object.values(groupBy(cells, ({ key }) => formatCountKey(key)));
}

/** Longer and longer beginnings of the same cells. */
function inSteps(cells: readonly Cell[]): Cell[][] {
  const steps = Math.ceil(Math.max(0, ...cells.map(({ spans }) => spans.length)) / SPANS_A_STEP);
  return Array.from({ length: steps }, (_, step) =>
    cells.map((cell) => ({ ...cell, spans: cell.spans.slice(0, (step + 1) * SPANS_A_STEP) })),
  );
}

function standingsOf(parts: readonly Part[], records: Standings): Standings {
  const counts: Record<string, Record<string, Spans>> = {};
  const results: GameResult[] = [];
  let practice = NO_PRACTICE;
  for (const part of parts)
    if ('id' in part) results.push(part);
    else if ('games' in part) practice = part;
    else for (const { key, member, spans } of part) (counts[formatCountKey(key)] ??= {})[member] = spans;
  const streaks = mapValues(records.streaks, ({ ended, runs }, name) => {
    const ofSentWriters = <Value>(values: ByKey<Value>): ByKey<Value> =>
      pickBy(values, (_, writer) => writer in (counts[name] ?? {})) as ByKey<Value>;
    return { ended: ofSentWriters(ended), runs: runs.slice(0, 1).map(ofSentWriters) };
  });
  const puzzles = [ratingHolder(records.puzzles)].filter((puzzle) => puzzle !== undefined);
  return { counts, streaks, results, puzzles, practice };
}
