// The rules of the records: what each fact adds to them.
import { formatDealId } from '../../../engine/deal';
import { type Mark, isWonMark } from '../../../protocol/records';
import { type Counts, takeSerial, withNumbers, withOneMore, withoutOldMonths } from './counts';
import { markOfDay, withDayMarked } from './dailies';
import { type DealRow, findRow, mergeRow, withRow } from './dealRows';
import { NO_DEALS, blankRow, isWonRow, medalFor, withPlayed } from './deals';
import { type DealtFact, type EndedFact, type Fact, type ParFact, dealName } from './facts';
import { withPuzzle } from './puzzles';
import { NO_STANDINGS, OFFERS, type Records, mergeStandings, withBackup } from './records';
import { type GameResult, keptResults, least } from './results';
import { withSighting } from './sightings';
import { withStreakEnded } from './streaks';

const REMEMBERED_IDS = 300;
const ONE = { from: 0, to: 1 } as const;
const ROW_OUTCOMES = { lost: 'given up', helped: 'won with help', won: 'won' } as const;

export function withFact(records: Records, fact: Fact, writer: string): Records {
  switch (fact.kind) {
    case 'dealt':
      return withDeal(records, fact);
    case 'ended':
      return records.recorded.includes(fact.id) ? records : withResult(records, fact, writer);
    case 'par':
      return withPar(records, fact);
    case 'seen': {
      const sighting = { deal: dealName(fact.game, fact.deal), at: fact.at, isDemo: fact.isDemo };
      return { ...records, sightings: withSighting(records.sightings, sighting) };
    }
    case 'puzzle':
      return { ...records, ...withPuzzle(records, fact, writer) };
    case 'lesson':
      return { ...records, counts: withNumbers(records.counts, 'lessons', fact.id, ONE) };
    case 'lessonsOffered':
      return { ...records, counts: withNumbers(records.counts, OFFERS, 'lessons', ONE) };
    case 'reset':
      return mergeStandings(records, { ...NO_STANDINGS, counts: fact.erased });
    case 'dealsCleared':
      return { ...records, deals: NO_DEALS };
    case 'imported':
      return withBackup(records, fact.backup);
  }
}

function withDeal(records: Records, { game, deal, board, daily, date, isListed }: DealtFact): Records {
  const row = { ...(findRow(records.deals.rows[game], deal) ?? blankRow(deal)), date };
  return {
    ...records,
    deals: isListed ? withPlayed(records.deals, game, row, board) : records.deals,
    counts: daily ? withDayMarked(records.counts, game, daily, 'played') : records.counts,
  };
}

function withResult(records: Records, fact: EndedFact, writer: string): Records {
  const { id, game, deal, board, daily, date, outcome, moves, score, milliseconds, inStatistics } = fact;
  const row = findRow(records.deals.rows[game], deal);
  const isCounted = inStatistics && !isWonRow(row) && !isWonElsewhere(records, fact);
  const tallied = isCounted ? withCounted(records, fact, writer) : records;
  const counted = outcome === 'lost' ? withLoss(tallied, fact, isCounted) : tallied;
  const { counts, serial } = takeSerial(counted.counts, writer);
  const result: GameResult = {
    id,
    game,
    deal: formatDealId(deal),
    board,
    daily,
    date,
    outcome,
    moves,
    score,
    milliseconds,
    inStatistics,
    isCounted,
    writer,
    serial,
    par: least(fact.par, row?.par),
  };
  // With `saveDeals` off, a won deal gets a row that is not listed, so that it does not count again.
  const hasRow = fact.isListed || row || (isCounted && outcome !== 'lost');
  const added: Records = {
    ...counted,
    counts: withDailyMarked(counts, result),
    results: keptResults([...records.results, result], counts),
    deals: hasRow ? withPlayed(records.deals, game, rowAfter(row, fact), board) : records.deals,
    recorded: [...records.recorded, id].slice(-REMEMBERED_IDS),
  };
  return fact.par === undefined ? added : withPar(added, { game, deal, par: fact.par, isProved: false });
}

/** Previous deals do not sync, but the calendar and the best results do. */
function isWonElsewhere({ counts, results }: Records, { game, deal, daily }: EndedFact): boolean {
  const name = formatDealId(deal);
  if (daily && isWonMark(markOfDay(counts, game, daily))) return true;
  return results.some((result) => result.deal === name && result.game === game && result.outcome !== 'lost');
}

/** An assisted win counts as won, but neither extends nor ends a streak. */
function withCounted(records: Records, fact: EndedFact, writer: string): Records {
  const { game, outcome, difficulty, date } = fact;
  const groups = [game, `${game} month ${date.slice(0, 7)}`, ...(difficulty ? [`${game} ${difficulty}`] : [])];
  const streakNames = [`${game} clean`, ...(fact.isStrict ? [`${game} strict`] : [])];
  const names = [
    ...groups.map((group) => `${group} played`),
    ...(outcome === 'lost' ? [] : groups.map((group) => `${group} won`)),
    ...(outcome === 'won' ? streakNames : []),
  ];
  return { ...records, counts: withoutOldMonths(withOneMore(records.counts, names, writer)) };
}

/** A strict loss always ends its streak, or turning the statistics off for a moment would be a way out. */
function withLoss(records: Records, { game, isStrict }: EndedFact, isCounted: boolean): Records {
  const names = [...(isCounted ? [`${game} clean`] : []), ...(isStrict ? [`${game} strict`] : [])];
  return names.reduce((sum, name) => ({ ...sum, streaks: withStreakEnded(sum, name) }), records);
}

function rowAfter(old: DealRow | undefined, { deal, outcome, moves, date, isListed }: EndedFact): DealRow {
  const row = {
    ...blankRow(deal),
    outcome: ROW_OUTCOMES[outcome],
    date: isListed || old?.date ? date : undefined,
    tries: (old?.tries ?? 0) + 1,
    best: outcome === 'won' ? moves : undefined,
  };
  return old ? mergeRow(row, old) : row;
}

/** The one way in which a par enters the records. It may come before a deal's result or after it. */
function withPar(records: Records, { game, deal, par, isProved }: Omit<ParFact, 'kind'>): Records {
  const { deals } = records;
  const name = formatDealId(deal);
  const row = findRow(deals.rows[game], deal);
  const rows = row && withRow(deals.rows[game]!, mergeRow(row, { ...blankRow(deal), par, isProved }), 'same');
  let { counts } = records;
  const results = records.results.map((result) => {
    if (result.deal !== name || result.game !== game || least(result.par, par) === result.par) return result;
    // A day that a reset has cleared stays clear.
    if (result.daily && markOfDay(counts, game, result.daily) !== 'none')
      counts = withDailyMarked(counts, { ...result, par });
    return { ...result, par };
  });
  return { ...records, counts, results, deals: rows ? { ...deals, rows: { ...deals.rows, [game]: rows } } : deals };
}

function withDailyMarked(counts: Counts, { game, daily, outcome, moves, par }: GameResult): Counts {
  const mark: Mark = outcome === 'lost' ? 'played' : outcome === 'helped' ? 'helped' : medalFor(moves, par);
  return daily ? withDayMarked(counts, game, daily, mark) : counts;
}
