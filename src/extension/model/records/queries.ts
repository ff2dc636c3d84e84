// What the table looks up in the records.
import { type Deal, type DealId, boardDeal, dealOf, formatDealId } from '../../../engine/deal';
import { decodePosition } from '../../../engine/positionCode';
import type { Rules } from '../../../engine/rules';
import { hashText } from '../../../engine/shuffle';
import { type Medal, isWonMark } from '../../../protocol/records';
import type { Attempt, DealtGame } from '../attempt';
import { OFFERS, type Records } from './records';
import { SERIALS, totalOf } from './counts';
import { dailyDates, daysInARow, markOfDay } from './dailies';
import { allRows, findRow, someRow } from './dealRows';
import { isWonRow, medalOf } from './deals';
import { dealName, resultId } from './facts';
import { type GameResult, highScores } from './results';
import { isFresh } from './sightings';
import { sizeOf } from './spans';
import { streakLengths } from './streaks';

export interface DealFacts {
  readonly isWon: boolean;
  readonly bestMoves?: number;
  readonly medal?: Medal;
  readonly par?: { readonly moves: number; readonly lowerBound: number };
}

export function isRecorded({ recorded }: Records, attemptId: string): boolean {
  return recorded.includes(resultId(attemptId));
}

export function wasCounted({ results }: Records, attempt: Attempt): boolean {
  const id = resultId(attempt.id);
  return results.some((result) => result.id === id && result.isCounted);
}

/** An attempt's place in the high scores, if its result is the one listed. */
export function placeOf(records: Records, attempt: Attempt): number | undefined {
  const id = resultId(attempt.id);
  return highScores(records, attempt.game.rules.name).findIndex((result) => result.id === id) + 1 || undefined;
}

export function wasSolutionSeen({ sightings }: Records, { game, deal }: DealtGame, now: number): boolean {
  const name = dealName(game.rules.name, boardDeal(deal.start).id);
  return sightings.some((sighting) => sighting.deal === name && isFresh(sighting, now));
}

export function dealFacts(records: Records, rules: Rules, id: DealId): DealFacts {
  const row = findRow(records.deals.rows[rules.name], id);
  const known = row?.par ?? resultsAt(records, rules, id).at(-1)?.par;
  const moves = known && Math.min(known, row?.best ?? Infinity);
  const par = moves ? { moves, lowerBound: row?.isProved ? moves : 0 } : undefined;
  return { isWon: isWonRow(row), bestMoves: row?.best, medal: row && medalOf(row), par };
}

export function triesAt(records: Records, { game, deal }: DealtGame): number {
  const row = findRow(records.deals.rows[game.rules.name], deal.id);
  return Math.max(row?.tries ?? 0, resultsAt(records, game.rules, deal.id).length);
}

export function streakOf(records: Records, rules: Rules): number {
  return streakLengths(records, `${rules.name} clean`).streak;
}

export function strictStreakOf(records: Records, rules: Rules): { streak: number; best: number } {
  return streakLengths(records, `${rules.name} strict`);
}

/** Whether a game has ever been finished, even if a reset has erased it. */
export function hasResults({ counts, recorded }: Records): boolean {
  return recorded.length > 0 || Object.keys(counts).some((name) => name.endsWith(' played'));
}

export function isNewcomer({ counts }: Records): boolean {
  return !counts[SERIALS.statistics] && !counts[SERIALS.scores] && !counts.lessons;
}

export function wereLessonsOffered({ counts }: Records): boolean {
  return totalOf(counts, OFFERS) > 0;
}

export function lessonsDone({ counts }: Pick<Records, 'counts'>): string[] {
  return Object.entries(counts.lessons ?? {}).flatMap(([id, spans]) => (sizeOf(spans) > 0 ? id : []));
}

export function hasDeals({ deals }: Records): boolean {
  return Object.values(deals.rows).some((rows) => someRow(rows, ({ date }) => date !== undefined));
}

export function findDeal(records: Records, rules: Rules, id: DealId): Deal | undefined {
  if (id.kind !== 'board') return dealOf(rules, id);
  const code =
    records.deals.boards.find((board) => hashText(board) === id.value) ?? resultsAt(records, rules, id)[0]?.board;
  const start = code === undefined ? undefined : decodePosition(rules, code);
  return start && boardDeal(start);
}

export function nextUnwonNumber({ deals }: Records, rules: Rules, after: number): number {
  const rows = allRows(deals.rows[rules.name]).filter((row) => row.id.kind === 'numbered' && isWonRow(row));
  const won = new Set(rows.map(({ id }) => id.value));
  let number = after + 1;
  while (won.has(number)) number++;
  return number;
}

export function dailyDateOf({ counts }: Records, rules: Rules, id: DealId, today: string): string | undefined {
  return id.kind === 'numbered' ? dailyDates(counts, rules.name, today)(id) : undefined;
}

export function isDailyWon({ counts }: Records, rules: Rules, date: string): boolean {
  return isWonMark(markOfDay(counts, rules.name, date));
}

export function dailyRun({ counts }: Records, rules: Rules, today: string): number {
  return daysInARow(counts, rules.name, today);
}

function resultsAt({ results }: Records, rules: Rules, id: DealId): GameResult[] {
  const name = formatDealId(id);
  return results.filter(({ game, deal }) => deal === name && game === rules.name);
}

export function isAlreadyWon(records: Records, rules: Rules, id: DealId, daily?: string): boolean {
  return dealFacts(records, rules, id).isWon || (daily !== undefined && isDailyWon(records, rules, daily));
}
