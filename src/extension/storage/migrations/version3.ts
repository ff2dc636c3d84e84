// Reads the records of version 3: from globalState, from its keys for Settings Sync, from the journal and from an export.
// Version 3 had puzzle levels in place of ratings, gave a day only its own mark, and had no ranges of won deals.
import { mapValues } from 'es-toolkit';
import * as v from 'valibot';
import { formatDealId } from '../../../engine/deal';
import { MARKS } from '../../../protocol/records';
import { ALL, type Counts, countOf, keysOf, survivesReset, trimmed, withSpans } from '../../model/records/counts';
import { ROW_LENGTH, allRows, isWonRow, packRow, readDigits, rowAt } from '../../model/records/dealRows';
import type { Deals } from '../../model/records/deals';
import { NEWCOMER, afterTry } from '../../model/records/puzzles';
import type { Backup, Standings } from '../../model/records/records';
import { LATEST_RESULTS } from '../../model/records/results';
import { type Spans, spansOf, union } from '../../model/records/spans';
import { packCounts, unpackCounts } from '../formats/counts';
import { VERSION, gameName, positionCode } from '../formats/fields';
import { packBackup, packSighting } from '../formats/ledger';
import { Salvage } from '../formats/salvage';
import { unpackStandings } from '../formats/standings';
import { attemptFromVersion3 } from './attempts';
import { OLD_OUTCOMES } from './version2';

const LEVEL_RATINGS: Readonly<Record<string, number>> = { 1: 880, 2: 1260, 3: 1660 };
/** Nothing says whether a higher number was chosen or came from a shuffle, which it nearly always did. */
const LAST_CHOSEN_DEAL = 1_000_000;

type Field = (name: string) => unknown;

export function readStandings3(field: Field, salvage: Salvage): Standings {
  const standings = unpackStandings((name) => (name === 'puzzles' ? ratedPuzzles(field(name)) : field(name)), salvage);
  const tried = spansOf(standings.puzzles.map(({ number }) => number));
  const counts = withLowerMarks(standings.counts);
  return { ...standings, counts: tried.length > 0 ? withSpans(counts, { kind: 'triedPuzzles' }, ALL, tried) : counts };
}

/** An export had its rows as objects, which have been packed in today's way by now. */
export function readBackup3(field: Field, salvage: Salvage, place: 'state' | 'export' = 'state'): Backup {
  const standings = readStandings3(field, salvage);
  const convert = place === 'state' ? repacked : String;
  const rows = salvage.map(gameName, field('deals'), (text) => convert(salvage.rows(text, ROW_LENGTH)));
  const deals = { rows, order: [], boards: salvage.list(positionCode, field('boards')) };
  return withWonDeals({ ...standings, deals });
}

/** Says which won deals count again, and adds the others to the ranges that sync. */
export function withWonDeals<Old extends Backup>(backup: Old): Old {
  const deals = withWinsBeforeReset(backup);
  const counts = Object.entries(deals.rows).reduce((sum, [game, rows]) => {
    const won = allRows(rows).filter((row) => isWonRow(row) && !row.countsAgain && row.id.kind === 'numbered');
    const spans = spansOf(won.map(({ id }) => id.value).filter((number) => number <= LAST_CHOSEN_DEAL));
    return spans.length > 0 ? withSpans(sum, { kind: 'wonDeals', game }, ALL, spans) : sum;
  }, backup.counts);
  return { ...backup, deals, counts: trimmed(counts) };
}

const sighting3 = v.object({
  deal: v.string(),
  at: v.number(),
  isDemo: v.boolean(),
  rewoundAt: v.optional(v.number()),
});

/** Sightings were objects. */
export function ledgerFields3(field: Field): Field {
  return (name) => {
    const stored = field(name);
    if (name !== 'sightings' || !Array.isArray(stored)) return stored;
    return stored.map((each) => v.is(sighting3, each) && packSighting(each));
  };
}

const entry3 = v.looseObject({ version: v.literal(3), fact: v.looseObject({ kind: v.string() }) });

/** A journal entry of version 3 as version 4 stores it. */
export function entryFromVersion3(stored: unknown): unknown {
  if (!v.is(entry3, stored)) return stored;
  const fact = { ...stored.fact, ...changes(stored.fact) };
  return { ...stored, version: VERSION, fact, attempt: attemptFromVersion3(stored.attempt) };
}

function changes(fact: Record<string, unknown>): object {
  const salvage = new Salvage();
  switch (fact.kind) {
    case 'puzzle':
      return { outcome: fact.solved ? 'solved' : 'failed', rating: LEVEL_RATINGS[String(fact.level)] };
    case 'imported':
      return { backup: packBackup(readBackup3(salvage.fieldsOf(fact.backup), salvage)) };
    case 'reset': {
      const counts = withLowerMarks(unpackCounts(fact.erased, salvage));
      const isOfScores = keysOf(counts, 'serials').some(({ part }) => part === 'scores');
      return { part: isOfScores ? 'scores' : 'statistics', erased: packCounts(counts) };
    }
    default:
      return {};
  }
}

/** The rating is what the kept results, oldest first, would have made of a newcomer's. */
function ratedPuzzles(lines: unknown): unknown {
  if (!Array.isArray(lines)) return lines;
  let player = NEWCOMER;
  return lines.map((line: unknown) => {
    const [number, writer, serial, level = '', outcome, source, date] = typeof line === 'string' ? line.split(' ') : [];
    const rating = LEVEL_RATINGS[level];
    if (typeof rating !== 'number') return undefined;
    player = afterTry(player, rating, outcome === 'solved');
    return [number, writer, serial, outcome, source, date, rating, player.rating, player.tries].join(' ');
  });
}

function withLowerMarks(counts: Counts): Counts {
  let all = counts;
  for (const key of keysOf(counts, 'calendar')) {
    let days: Spans = [];
    for (const mark of MARKS.slice(1).reverse()) {
      days = union(days, countOf(counts, key)[mark]);
      if (days.length > 0) all = withSpans(all, key, mark, days);
    }
  }
  return all;
}

/** The outcome was in the first number of a row, and the last number began with the fewest moves alone. */
function repacked(rows: string): string {
  return Array.from({ length: rows.length / ROW_LENGTH }, (_, index) => {
    const outcome = OLD_OUTCOMES[readDigits(rows, index * ROW_LENGTH, 1) % 4]!;
    const best = readDigits(rows, index * ROW_LENGTH + 9, 3) >> 9;
    return packRow({ ...rowAt(rows, index), outcome, best, countsAgain: false });
  }).join('');
}

/** Rows did not say whether a reset had followed their win. The results tell, as long as none since has been dropped. */
function withWinsBeforeReset({ deals, counts, results }: Backup): Deals {
  const serials = Object.values(countOf(counts, { kind: 'serials', part: 'statistics' }));
  const wasReset = serials.some((spans) => spans.some(({ level }) => level > 0 && level % 2 === 0));
  const since = results.filter((result) => survivesReset(counts, 'statistics', result));
  if (!wasReset || since.length >= LATEST_RESULTS) return deals;
  const wins = new Set(since.flatMap(({ game, deal, outcome }) => (outcome === 'lost' ? [] : `${game} ${deal}`)));
  const rows = mapValues(deals.rows, (text, game) =>
    allRows(text)
      .map((row) => packRow({ ...row, countsAgain: isWonRow(row) && !wins.has(`${game} ${formatDealId(row.id)}`) }))
      .join(''),
  );
  return { ...deals, rows };
}
