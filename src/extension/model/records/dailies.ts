// The calendars of daily deals, and of daily puzzles. A year is one count, with a set of days for each mark.
// A day is also in the set of every lower mark, so "won" is one long range even when the medals change from day to day.
import { dailyCandidate } from '../../../engine/daily';
import type { DealId } from '../../../engine/deal';
import { MARKS, type Mark, isWonMark } from '../../../protocol/records';
import type { KeyOf } from './countKeys';
import { type Count, type Counts, countOf, keysOf, withNumber } from './counts';
import { dateOf, dayOf } from './days';
import { includes, membersOf } from './spans';

/** A daily deal is the first winnable one of its date's candidates. No named game needs as many as this. */
const LIKELY_CANDIDATES = 12;

/** `calendar` is a game's name, or `puzzle`. */
export function withDayMarked(counts: Counts, calendar: string, date: string, mark: Mark): Counts {
  const marks = MARKS.slice(1, MARKS.indexOf(mark) + 1);
  return marks.reduce((sum, each) => withNumber(sum, yearKey(calendar, date), each, dayOfYear(date)), counts);
}

export function markOfDay(counts: Counts, calendar: string, date: string): Mark {
  return markIn(countOf(counts, yearKey(calendar, date)), dayOfYear(date));
}

function markIn(year: Count, day: number): Mark {
  // Settings Sync may have left out the medals, also when they were reset. So a mark needs all the lower ones.
  const missing = MARKS.findIndex((mark) => mark !== 'none' && !includes(year[mark], day));
  return MARKS.at(missing < 0 ? -1 : missing - 1)!;
}

/** The best mark of each day that has one, by date. */
export function markedDays(counts: Counts, calendar: string): Record<string, Mark> {
  const marks: Record<string, Mark> = {};
  for (const key of keysOf(counts, 'calendar').filter((each) => each.calendar === calendar)) {
    const dayZero = dayOf(`${key.year}-01-01`) - 1;
    const year = countOf(counts, key);
    for (const day of membersOf(year.played)) marks[dateOf(dayZero + day)] = markIn(year, day);
  }
  return marks;
}

/** Days won in a row, up to today. If today is not won yet, the run up to yesterday still counts. */
export function daysInARow(counts: Counts, calendar: string, today: string): number {
  const isWon = (day: number): boolean => isWonMark(markOfDay(counts, calendar, dateOf(day)));
  const last = dayOf(today) - (isWon(dayOf(today)) ? 0 : 1);
  let run = 0;
  while (isWon(last - run)) run++;
  return run;
}

/**
 * Gives the date whose daily deal an id is, for today and the days that were played. Being a candidate of that date is
 * enough, since nobody picks one of a billion numbers by chance.
 */
export function dailyDates(counts: Counts, game: string, today: string): (id: DealId) => string | undefined {
  const dates = new Map<number, string>();
  for (const date of [today, ...Object.keys(markedDays(counts, game))])
    for (const number of candidatesOf(date)) dates.set(number, date);
  return ({ kind, value }) => (kind === 'numbered' ? dates.get(value) : undefined);
}

// Cached by date, because dealing any numbered deal looks up every day that was played.
const candidates = new Map<string, number[]>();

function candidatesOf(date: string): number[] {
  const numbers =
    candidates.get(date) ?? Array.from({ length: LIKELY_CANDIDATES }, (_, index) => dailyCandidate(date, index));
  candidates.set(date, numbers);
  return numbers;
}

function yearKey(calendar: string, date: string): KeyOf<'calendar'> {
  return { kind: 'calendar', calendar, year: date.slice(0, 4) };
}

function dayOfYear(date: string): number {
  return dayOf(date) - dayOf(`${date.slice(0, 4)}-01-01`) + 1;
}
