// The rules of the records: what each fact adds to them.
import { formatDealId } from '../../../engine/deal';
import type { Mark } from '../../../protocol/records';
import { dealName } from '../attempt';
import { tally } from '../counting';
import { fewerMoves } from '../par';
import type { CountKey } from './countKeys';
import { ALL, type Counts, takeSerial, trimmed, withNumber, withOneMore } from './counts';
import { markOfDay, withDayMarked } from './dailies';
import { type DealRow, findRow, mergeRow, withRow } from './dealRows';
import { NO_DEALS, blankRow, medalFor, withPlayed } from './deals';
import type { DealtFact, EndedFact, Fact, ParFact } from './facts';
import { type Practice, keptPractice, withAnalysedGame, withFailedPuzzle, withTry } from './practice';
import { type PuzzleResult, withPuzzle } from './puzzles';
import { isAlreadyWon } from './queries';
import { type Records, toRestore, withBackup, withReset } from './records';
import { type GameResult, keptResults, laterWinId } from './results';
import { withSighting } from './sightings';
import { withStreakEnded } from './streaks';

const REMEMBERED_IDS = 300;
const ROW_OUTCOMES = { lost: 'given up', helped: 'won with help', won: 'won' } as const;

export function withFact(records: Records, fact: Fact, writer: string): Records {
  switch (fact.kind) {
    case 'dealt':
      return withDeal(records, fact);
    case 'ended':
      return withEnding(records, fact, writer);
    case 'par':
      return withPar(records, fact);
    case 'seen': {
      const sighting = { deal: dealName(fact.game, fact.deal), at: fact.at, isDemo: fact.isDemo };
      return { ...records, sightings: withSighting(records.sightings, sighting) };
    }
    case 'puzzle':
      return withPuzzleTried(records, fact, writer);
    case 'analysed': {
      const result = records.results.find(({ id }) => id === fact.id);
      return result ? withPractice(records, withAnalysedGame(records.practice, result, fact.points)) : records;
    }
    case 'practised':
      return withPractice(records, withTry(records.practice, fact));
    case 'lesson':
      return { ...records, counts: withNumber(records.counts, { kind: 'lessons' }, fact.id, 1) };
    case 'lessonsOffered':
      return { ...records, counts: withNumber(records.counts, { kind: 'offers' }, 'lessons', 1) };
    case 'reset':
      return withReset(records, fact);
    case 'dealsCleared':
      return { ...records, deals: NO_DEALS };
    case 'imported':
      return withBackup(records, fact.isRaised ? fact.backup : toRestore(records, fact.backup));
  }
}

function withPuzzleTried(before: Records, result: PuzzleResult, writer: string): Records {
  const records = { ...before, ...withPuzzle(before, result, writer) };
  const added = records.puzzles.find((puzzle) => !before.puzzles.includes(puzzle));
  return added?.outcome === 'failed' ? withPractice(records, withFailedPuzzle(records.practice, added)) : records;
}

function withPractice(records: Records, practice: Practice): Records {
  return { ...records, practice: keptPractice([practice], records.counts) };
}

function withDeal(records: Records, { game, deal, board, daily, date, isListed }: DealtFact): Records {
  const row = { ...(findRow(records.deals.rows[game], deal) ?? blankRow(deal)), date };
  return {
    ...records,
    deals: isListed ? withPlayed(records.deals, game, row, board) : records.deals,
    counts: daily ? withDayMarked(records.counts, game, daily, 'played') : records.counts,
  };
}

/**
 * Two windows can each end their own copy of one attempt. A win is never dropped: it counts as another try at the deal,
 * which is not strict. A loss that comes second adds nothing, since the attempt was already lost or won.
 */
function withEnding(records: Records, fact: EndedFact, writer: string): Records {
  if (!records.recorded.includes(fact.id)) return withResult(records, fact, writer);
  const first = records.results.find(({ id }) => id === fact.id);
  const id = laterWinId(fact.id, fact.moves);
  const isSameWin = records.recorded.includes(id) || (first?.outcome === fact.outcome && first.moves === fact.moves);
  return fact.outcome === 'lost' || isSameWin ? records : withResult(records, { ...fact, id, isStrict: false }, writer);
}

function withResult(records: Records, fact: EndedFact, writer: string): Records {
  const { id, game, deal, board, daily, date, outcome, moves, score, milliseconds, inStatistics, isOutOfMoves } = fact;
  const row = findRow(records.deals.rows[game], deal);
  const effect = tally(fact, isAlreadyWon(records, { name: game }, deal, daily));
  const { isCounted } = effect;
  const counted = withStreaks(isCounted ? withCounted(records, fact, writer) : records, game, effect, writer);
  const { counts, serial } = takeSerial(withDealWon(counted.counts, fact), writer);
  const result: GameResult = {
    ...{ id, game, deal: formatDealId(deal), board, daily, date, outcome, isOutOfMoves, moves, score, milliseconds },
    ...{ inStatistics, isCounted, writer, serial, par: fewerMoves(fact.par, row?.par) },
  };
  // With `saveDeals` off, a won deal still gets a row, which is not listed, so that it does not count again.
  const hasRow = fact.isListed || row || (isCounted && outcome !== 'lost');
  const added: Records = {
    ...counted,
    counts: trimmed(withDailyMarked(counts, result)),
    results: keptResults([...records.results, result], counts),
    deals: hasRow ? withPlayed(records.deals, game, rowAfter(row, fact), board) : records.deals,
    recorded: [...records.recorded, id].slice(-REMEMBERED_IDS),
  };
  return fact.par === undefined ? added : withPar(added, { game, deal, par: fact.par, isProved: false });
}

function withCounted(records: Records, { game, outcome, difficulty, date }: EndedFact, writer: string): Records {
  const groups = [{}, { month: date.slice(0, 7) }, ...(difficulty ? [{ band: difficulty }] : [])];
  const tallies = outcome === 'lost' ? (['played'] as const) : (['played', 'won'] as const);
  const keys = tallies.flatMap((each) =>
    groups.map((group): CountKey => ({ kind: 'games', game, tally: each, ...group })),
  );
  return { ...records, counts: withOneMore(records.counts, keys, writer) };
}

function withStreaks(records: Records, game: string, effect: ReturnType<typeof tally>, writer: string): Records {
  const changes = [
    ['clean', effect.streak],
    ['strict', effect.strictStreak],
  ] as const;
  return changes.reduce((sum, [streak, change]) => {
    const key = { kind: 'streak', game, streak } as const;
    if (change === 'extends') return { ...sum, counts: withOneMore(sum.counts, [key], writer) };
    return change === 'ends' ? { ...sum, streaks: withStreakEnded(sum, key) } : sum;
  }, records);
}

/** A daily deal is on the calendar already, and the random numbers of shuffled deals would form no ranges. */
function withDealWon(counts: Counts, { game, deal, daily, outcome, isShuffled }: EndedFact): Counts {
  const isRanged = outcome !== 'lost' && deal.kind === 'numbered' && !daily && !isShuffled;
  return isRanged ? withNumber(counts, { kind: 'wonDeals', game }, ALL, deal.value) : counts;
}

/** The deal's row with one more try. */
export function rowAfter(old: DealRow | undefined, fact: EndedFact): DealRow {
  const { deal, outcome, isOutOfMoves, moves, date, isListed } = fact;
  const row: DealRow = {
    ...blankRow(deal),
    outcome: isOutOfMoves ? 'out of moves' : ROW_OUTCOMES[outcome],
    date: isListed || old?.date ? date : undefined,
    tries: (old?.tries ?? 0) + 1,
    best: outcome === 'won' ? moves : undefined,
  };
  return old ? mergeRow(row, old) : row;
}

/** Gives a par to the deal's row, its results and its day on the calendar. It may come before a result or after it. */
function withPar(records: Records, { game, deal, par, isProved }: Omit<ParFact, 'kind'>): Records {
  const { deals } = records;
  const name = formatDealId(deal);
  const row = findRow(deals.rows[game], deal);
  const rows = row && withRow(deals.rows[game]!, mergeRow(row, { ...blankRow(deal), par, isProved }), 'same');
  let { counts } = records;
  const results = records.results.map((result) => {
    if (result.deal !== name || result.game !== game || fewerMoves(result.par, par) === result.par) return result;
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
