// What is looked up in the records.
import { type Deal, type DealId, boardDeal, dealOf, formatDealId } from '../../../engine/deal';
import { moveCount } from '../../../engine/game';
import { decodePosition } from '../../../engine/positionCode';
import type { Rules } from '../../../engine/rules';
import type { Medal } from '../../../protocol/records';
import type { Attempt } from '../attempt';
import { dailyDates, isDayWon } from './dailies';
import { type DealRow, findRow } from './dealRows';
import { medalFor, resultId } from './facts';
import type { Records } from './records';
import { countedResults } from './results';
import { highScores } from './scores';
import { statisticsOf } from './statistics';

export interface DealFacts {
  readonly bestMoves?: number;
  readonly medal?: Medal;
  readonly par?: { readonly moves: number; readonly lowerBound: number };
}

export function resultOf({ history }: Records, attemptId: string): { readonly won: boolean } | undefined {
  const id = resultId(attemptId);
  const [result] = countedResults(history.filter((each) => each.id === id));
  return result && { won: result.kind !== 'lost' };
}

/** An attempt's place in the high scores, if its result is the one listed. */
export function placeOf({ scores, resets }: Records, { game, deal, ending }: Attempt): number | undefined {
  const table = highScores(scores, resets.scores).filter((score) => score.game === game.rules.name);
  const [id, moves] = [formatDealId(deal.id), moveCount(game, ending?.node)];
  return table.findIndex((row) => row.deal === id && row.at === ending?.at && row.moves === moves) + 1 || undefined;
}

export function dealFacts({ deals }: Records, rules: Rules, id: DealId): DealFacts {
  const row = findRow(deals.rows[rules.name] ?? '', id);
  const moves = row?.par && Math.min(row.par, row.best ?? Infinity);
  const par = moves ? { moves, lowerBound: row?.isProved ? moves : 0 } : undefined;
  return { bestMoves: row?.best, medal: row && medalOf(row), par };
}

export function medalOf({ outcome, best, par }: DealRow): Medal | undefined {
  return outcome === 'won' ? medalFor(best ?? Infinity, par) : undefined;
}

export function streakOf(records: Records, rules: Rules): number {
  return statisticsOf(records, rules.name).streak;
}

export function hasResults({ history, tallies }: Records): boolean {
  return history.length > 0 || Object.keys(tallies).length > 0;
}

export function hasDeals({ deals }: Records): boolean {
  return Object.keys(deals.rows).length > 0;
}

export function findDeal({ deals, scores }: Records, rules: Rules, id: DealId): Deal | undefined {
  if (id.kind !== 'board') return dealOf(rules, id);
  const name = formatDealId(id);
  const code = deals.boards.find(({ deal }) => deal === name)?.code ?? scores.find(({ deal }) => deal === name)?.board;
  const start = code === undefined ? undefined : decodePosition(rules, code);
  return start && boardDeal(start);
}

export function nextUnwonNumber({ deals }: Records, rules: Rules, after: number): number {
  let value = after + 1;
  while (findRow(deals.rows[rules.name] ?? '', { kind: 'numbered', value })?.outcome === 'won') value++;
  return value;
}

export function dailyDateOf({ dailies }: Records, rules: Rules, id: DealId, today: string): string | undefined {
  return id.kind === 'numbered' ? dailyDates(dailies, rules.name, today)(id) : undefined;
}

export function isDailyWon({ dailies }: Records, rules: Rules, date: string): boolean {
  return isDayWon(dailies, rules.name, date);
}
