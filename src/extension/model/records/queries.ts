// What the table looks up in the records.
import { dequal } from 'dequal';
import { type Deal, type DealId, boardDeal, dealOf, formatDealId, parseDealId } from '../../../engine/deal';
import { moveCount } from '../../../engine/game';
import { decodePosition } from '../../../engine/positionCode';
import type { Rules } from '../../../engine/rules';
import { hashText } from '../../../engine/shuffle';
import { type Medal, isWonMark } from '../../../protocol/records';
import { type Attempt, type DealtGame, dealName } from '../attempt';
import { type ParFigure, parAfterWin } from '../par';
import { ALL, countOf, keysOf, survivesReset, totalOf } from './counts';
import { dailyDates, daysInARow, markOfDay } from './dailies';
import { allRows, findRow, isWonRow, someRow } from './dealRows';
import { medalOf } from './deals';
import type { Records } from './records';
import { type GameResult, highScores, laterWinId, resultId } from './results';
import { isFresh } from './sightings';
import { includes, sizeOf } from './spans';
import { streakLengths } from './streaks';

type Game = Pick<Rules, 'name'>;

export interface DealFacts {
  readonly bestMoves?: number;
  readonly medal?: Medal;
  readonly par?: ParFigure;
}

export function isRecorded({ recorded }: Records, attemptId: string): boolean {
  return recorded.includes(resultId(attemptId));
}

export function wasCounted(records: Records, attempt: Attempt): boolean {
  return resultOf(records, attempt)?.isCounted === true;
}

/** An attempt's place in the high scores, if its result is the one listed. */
export function placeOf(records: Records, attempt: Attempt): number | undefined {
  const result = resultOf(records, attempt);
  return highScores(records, attempt.game.rules.name).findIndex((each) => each === result) + 1 || undefined;
}

/** Among the latest wins, the deal that has a pasted board's cards. Under the board's own id it would count again. */
export function wonDealWith({ results }: Records, { deal, game: { rules } }: DealtGame): Deal | undefined {
  if (deal.id.kind !== 'board') return undefined;
  return results
    .filter(({ game, outcome }) => game === rules.name && outcome !== 'lost')
    .map((result) => parseDealId(result.deal ?? ''))
    .map((id) => (id.ok ? dealOf(rules, id.value) : undefined))
    .find((won) => won && dequal(won.start, deal.start));
}

/** Whether a deal no longer counts: it has been won, on any machine, since the statistics were last reset. */
export function isAlreadyWon(records: Records, rules: Game, id: DealId, daily?: string): boolean {
  const { counts, deals } = records;
  const row = findRow(deals.rows[rules.name], id);
  const isWin = (result: GameResult): boolean =>
    result.outcome !== 'lost' && survivesReset(counts, 'statistics', result);
  return (
    (isWonRow(row) && !row?.countsAgain) ||
    (id.kind === 'numbered' && isInWonRanges(records, rules, id.value)) ||
    (daily !== undefined && isDailyWon(records, rules, daily)) ||
    resultsAt(records, rules, id).some(isWin)
  );
}

export function wasSolutionSeen({ sightings }: Records, { game, deal }: DealtGame, now: number): boolean {
  const name = dealName(game.rules.name, boardDeal(deal.start).id);
  return sightings.some((sighting) => sighting.deal === name && isFresh(sighting, now));
}

export function dealFacts(records: Records, rules: Rules, id: DealId): DealFacts {
  const row = findRow(records.deals.rows[rules.name], id);
  const moves = parAfterWin(row?.par ?? resultsAt(records, rules, id).at(-1)?.par, row?.best);
  const par = moves ? { moves, lowerBound: row?.isProved ? moves : 0 } : undefined;
  return { bestMoves: row?.best, medal: row && medalOf(row), par };
}

export function triesAt(records: Records, { game, deal }: DealtGame): number {
  const row = findRow(records.deals.rows[game.rules.name], deal.id);
  return Math.max(row?.tries ?? 0, resultsAt(records, game.rules, deal.id).length);
}

export function streakOf(records: Records, rules: Rules): number {
  return streakLengths(records, { kind: 'streak', game: rules.name, streak: 'clean' }).streak;
}

export function strictStreakOf(records: Records, rules: Rules): { streak: number; best: number } {
  return streakLengths(records, { kind: 'streak', game: rules.name, streak: 'strict' });
}

/** Whether a game has ever been finished, even if a reset has erased it. */
export function hasResults({ counts, recorded }: Records): boolean {
  return recorded.length > 0 || keysOf(counts, 'games').length > 0;
}

export function isNewcomer({ counts }: Records): boolean {
  return keysOf(counts, 'serials').length + keysOf(counts, 'lessons').length === 0;
}

export function wereLessonsOffered({ counts }: Records): boolean {
  return totalOf(counts, { kind: 'offers' }) > 0;
}

export function lessonsDone({ counts }: Pick<Records, 'counts'>): string[] {
  return Object.entries(countOf(counts, { kind: 'lessons' })).flatMap(([id, spans]) => (sizeOf(spans) > 0 ? id : []));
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

export function nextUnwonNumber(records: Records, rules: Rules, after: number): number {
  const rows = allRows(records.deals.rows[rules.name]).filter((row) => row.id.kind === 'numbered' && isWonRow(row));
  const won = new Set(rows.map(({ id }) => id.value));
  let number = after + 1;
  while (won.has(number) || isInWonRanges(records, rules, number)) number++;
  return number;
}

export function dailyDateOf({ counts }: Records, rules: Rules, id: DealId, today: string): string | undefined {
  return id.kind === 'numbered' ? dailyDates(counts, rules.name, today)(id) : undefined;
}

export function isDailyWon({ counts }: Records, rules: Game, date: string): boolean {
  return isWonMark(markOfDay(counts, rules.name, date));
}

export function dailyRun({ counts }: Records, rules: Rules, today: string): number {
  return daysInARow(counts, rules.name, today);
}

function resultsAt({ results }: Records, rules: Game, id: DealId): GameResult[] {
  const name = formatDealId(id);
  return results.filter(({ game, deal }) => deal === name && game === rules.name);
}

function isInWonRanges({ counts }: Records, rules: Game, number: number): boolean {
  return includes(countOf(counts, { kind: 'wonDeals', game: rules.name })[ALL], number);
}

function resultOf({ results }: Records, { id, game, ending }: Attempt): GameResult | undefined {
  const withId = (wanted: string): GameResult | undefined => results.find((result) => result.id === wanted);
  const laterWin = ending?.won ? withId(laterWinId(resultId(id), moveCount(game, ending.node))) : undefined;
  return laterWin ?? withId(resultId(id));
}
