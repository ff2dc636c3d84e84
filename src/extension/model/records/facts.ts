// What play adds to the records. Each fact is merged in, so adding it twice changes nothing.
import { formatDealId } from '../../../engine/deal';
import { moveCount, positionOf } from '../../../engine/game';
import { encodePosition } from '../../../engine/positionCode';
import { scoreOf } from '../../../engine/score';
import { hashText } from '../../../engine/shuffle';
import { CLOSE_TO_PAR, type Medal } from '../../../protocol/records';
import type { DealtGame, EndedAttempt, Moment } from '../attempt';
import { dailyMark } from './dailies';
import { dayOf } from './days';
import { type DealRow, dayOfStamp, findRow, packRows } from './dealRows';
import { type Deals, NO_DEALS, nextStamp } from './deals';
import { HISTORY_LENGTH, NO_RECORDS, type Records, mergeRecords } from './records';
import { type GameResult, NO_TALLY, compareWorth, countedResults, fold } from './results';
import type { Score } from './scores';
import { statisticsOf } from './statistics';

export interface Filing {
  readonly machine: string;
  readonly par: number | undefined;
  readonly statistics: boolean;
  readonly saveDeals: boolean;
}

export function medalFor(moves: number, par: number | undefined): Medal {
  if (par === undefined || moves > par + CLOSE_TO_PAR) return 'won';
  return moves > par ? 'close' : 'par';
}

export function resultId(attemptId: string): string {
  return hashText(attemptId).toString(36);
}

export function withDeal(records: Records, dealt: DealtGame, { date }: Moment): Records {
  const deals = dealWith(records, dealt, { stamp: nextStamp(records.deals, dayOf(date)) });
  return add(records, {
    deals,
    dailies: dealt.daily ? dailyMark(dealt.game.rules.name, dealt.daily, 'played') : NO_RECORDS.dailies,
  });
}

/** Only a deal that is listed remembers its par here. */
export function withPar(records: Records, dealt: DealtGame, par: { moves: number; lowerBound: number }): Records {
  const facts = { par: par.moves, isProved: par.lowerBound >= par.moves };
  return rowOf(records, dealt) ? add(records, { deals: dealWith(records, dealt, facts) }) : records;
}

/** An ending at time 0 was counted by version 1. */
export function withResult(records: Records, attempt: EndedAttempt, filing: Filing): Records {
  const { game, daily, ending } = attempt;
  if (ending.at === 0) return records;
  const moves = moveCount(game, ending.node);
  const medal = !ending.won ? 'played' : ending.assisted ? 'won' : medalFor(moves, filing.par);
  const isAfterReset = ending.at > records.resets.statistics;
  const filed = add(records, {
    scores: scoresOf(records, attempt),
    dailies: daily && isAfterReset ? dailyMark(game.rules.name, daily, medal) : NO_RECORDS.dailies,
    deals: dealsAfter(records, attempt, filing),
  });
  return tallied(filed, attempt, filing);
}

export function withReset(records: Records, part: 'scores' | 'statistics' | 'deals', { at }: Moment): Records {
  if (part === 'deals')
    return add(records, { deals: { ...NO_DEALS, cleared: Math.max(at, records.deals.cleared + 1) } });
  return add(records, { resets: { ...records.resets, [part]: Math.max(at, records.resets[part] + 1) } });
}

function add(records: Records, facts: Partial<Records>): Records {
  return mergeRecords(records, { ...NO_RECORDS, ...facts });
}

/** A game given up needs a positive score. */
function scoresOf({ resets }: Records, { game, deal, ending }: EndedAttempt): Score[] {
  const [moves, { at, date }] = [moveCount(game, ending.node), ending];
  const score = scoreOf(positionOf(game, ending.node), moves).total;
  if (ending.assisted || at <= resets.scores || (!ending.won && score <= 0)) return [];
  const board = deal.id.kind === 'board' ? encodePosition(deal.start) : undefined;
  return [{ game: game.rules.name, deal: formatDealId(deal.id), score, moves, at, date, era: resets.scores, board }];
}

function dealsAfter(records: Records, attempt: EndedAttempt, { par, saveDeals }: Filing): Deals {
  const [{ game, ending }, row] = [attempt, rowOf(records, attempt)];
  if (ending.at <= records.deals.cleared || !(row || saveDeals)) return NO_DEALS;
  const day = dayOf(ending.date);
  return dealWith(records, attempt, {
    outcome: !ending.won ? 'given up' : ending.assisted ? 'won with help' : 'won',
    stamp: row && dayOfStamp(row.stamp) >= day ? row.stamp : nextStamp(records.deals, day),
    best: ending.won && !ending.assisted ? moveCount(game, ending.node) : undefined,
    par,
  });
}

function tallied(records: Records, { id, game, ending }: EndedAttempt, filing: Filing): Records {
  const [{ machine, par }, { history }] = [filing, records];
  const [tally, moves] = [records.tallies[machine] ?? NO_TALLY, moveCount(game, ending.node)];
  const [known] = countedResults(history.filter((result) => result.id === resultId(id)));
  // One that is older than the whole history has most likely been counted and forgotten.
  if (!known && history.length === HISTORY_LENGTH && ending.at < history.at(-1)!.at) return records;
  const kind = !ending.won ? 'lost' : ending.assisted ? 'helped' : 'won';
  const isFolded = known !== undefined && !tally.results.some((result) => result.id === known.id);
  const isKnownEnding = known?.kind === kind && known.moves === moves;
  const result: GameResult = {
    id: resultId(id),
    at: isKnownEnding ? known.at : Math.max(ending.at, tally.through + 1),
    game: known ? known.game : filing.statistics ? game.rules.name : undefined,
    kind,
    moves,
    milliseconds: ending.milliseconds,
    overPar: kind === 'won' && par !== undefined ? Math.max(0, moves - par) : undefined,
    isRepeat: known?.isRepeat ?? (isFolded && known.kind === 'lost' ? true : undefined),
  };
  if (known && compareWorth(result, known) >= 0) return records;
  // A folded win that is bettered has been counted as won already.
  const counts = result.game && ending.at > records.resets.statistics && !(isFolded && known.kind !== 'lost');
  if (!counts) return add(records, { history: [result] });
  const added = add(records, { history: [result], tallies: { [machine]: { ...NO_TALLY, results: [result] } } });
  const folded = fold(added.tallies[machine]!, added.resets.statistics, (name) => statisticsOf(added, name).bestStreak);
  return add(added, { tallies: { [machine]: folded } });
}

function rowOf({ deals }: Records, { deal, game }: DealtGame): DealRow | undefined {
  return findRow(deals.rows[game.rules.name] ?? '', deal.id);
}

function dealWith({ deals }: Records, { deal, game }: DealtGame, facts: Partial<DealRow>): Deals {
  const row: DealRow = { id: deal.id, outcome: 'unfinished', stamp: 0, isProved: false, ...facts };
  const board = { deal: formatDealId(deal.id), code: encodePosition(deal.start), stamp: row.stamp };
  const boards = deal.id.kind === 'board' ? [board] : [];
  return { cleared: deals.cleared, rows: { [game.rules.name]: packRows([row]) }, boards };
}
