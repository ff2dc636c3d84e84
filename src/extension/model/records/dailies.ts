// The calendars of daily deals, and of daily puzzles. A year is one count, with a set of days for each mark.
import { dailyCandidate } from '../../../engine/daily';
import type { DealId } from '../../../engine/deal';
import { MARKS, type Mark, isWonMark } from '../../../protocol/records';
import { type Counts, withNumbers } from './counts';
import { dateOf, dayOf } from './days';
import { includes, membersOf } from './spans';

/** More than the daily deal of any named game passes over. */
const LIKELY_CANDIDATES = 12;
const DAYS_A_YEAR = 366;
const BEST_FIRST = [...MARKS].reverse();

/** `calendar` is a game's name, or `puzzle`. */
export function withDayMarked(counts: Counts, calendar: string, date: string, mark: Mark): Counts {
  const day = dayOfYear(date);
  return withNumbers(counts, yearName(calendar, date), mark, { from: day - 1, to: day });
}

export function markOfDay(counts: Counts, calendar: string, date: string): Mark {
  const year = counts[yearName(calendar, date)];
  const day = dayOfYear(date);
  return BEST_FIRST.find((mark) => includes(year?.[mark], day)) ?? 'none';
}

/** By date. */
export function markedDays(counts: Counts, calendar: string): Record<string, Mark> {
  const marks: Record<string, Mark> = {};
  for (const name of Object.keys(counts).filter((each) => each.startsWith(`${calendar} daily `))) {
    const dayZero = dayOf(`${name.slice(-4)}-01-01`) - 1;
    for (const mark of MARKS)
      for (const day of membersOf(counts[name]![mark], DAYS_A_YEAR)) marks[dateOf(dayZero + day)] = mark;
  }
  return marks;
}

/** Days won in a row. Today's does not break it while it is still to be won. */
export function daysInARow(counts: Counts, calendar: string, today: string): number {
  const isWon = (day: number): boolean => isWonMark(markOfDay(counts, calendar, dateOf(day)));
  const last = dayOf(today) - (isWon(dayOf(today)) ? 0 : 1);
  let run = 0;
  while (isWon(last - run)) run++;
  return run;
}

/** Knows the deals that may have been the daily deal today or on a day that was played. Nobody meets one by chance. */
export function dailyDates(counts: Counts, game: string, today: string): (id: DealId) => string | undefined {
  const dates = new Map<number, string>();
  for (const date of [today, ...Object.keys(markedDays(counts, game))])
    for (const number of candidatesOf(date)) dates.set(number, date);
  return ({ kind, value }) => (kind === 'numbered' ? dates.get(value) : undefined);
}

// Every numbered deal asks about every day that was played.
const candidates = new Map<string, number[]>();

function candidatesOf(date: string): number[] {
  const numbers =
    candidates.get(date) ?? Array.from({ length: LIKELY_CANDIDATES }, (_, index) => dailyCandidate(date, index));
  candidates.set(date, numbers);
  return numbers;
}

function yearName(calendar: string, date: string): string {
  return `${calendar} daily ${date.slice(0, 4)}`;
}

function dayOfYear(date: string): number {
  return dayOf(date) - dayOf(`${date.slice(0, 4)}-01-01`) + 1;
}
