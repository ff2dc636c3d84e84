import { dailyCandidate } from '../../../engine/daily';
import type { DealId } from '../../../engine/deal';
import { MARKS } from '../../../protocol/records';
import { dateOf, dayAt, dayOf } from './days';
import { mergeByKey } from './sets';

/** By game and month, as in `freecell 2026-12`: marks from the month's first day on. */
export type Dailies = Readonly<Record<string, string>>;

/** More than the daily deal of any named game passes over. */
const LIKELY_CANDIDATES = 12;
const WON = MARKS.indexOf('won');

export function dailyMark(game: string, date: string, mark: (typeof MARKS)[number]): Dailies {
  return { [`${game} ${date.slice(0, 7)}`]: String(MARKS.indexOf(mark)).padStart(Number(date.slice(8)), '0') };
}

/** The better mark of each day, from the day of a reset on. */
export function mergeDailies(first: Dailies, second: Dailies, reset: number): Dailies {
  return mergeByKey(first, second, (one = '', other = '', key) => {
    const cleared = dayAt(reset) - dayOf(`${key.slice(-7)}-01`);
    if (cleared <= 0 && (!other || one === other)) return one;
    const better = (_: unknown, day: number): number =>
      day < cleared ? 0 : Math.max(Number(one[day] ?? 0), Number(other[day] ?? 0));
    return Array.from({ length: 31 }, better).join('').replace(/0+$/, '') || undefined;
  });
}

export function monthsOf(dailies: Dailies, game: string): Record<string, string> {
  const months = Object.entries(dailies).filter(([key]) => key.startsWith(`${game} `));
  return Object.fromEntries(months.map(([key, marks]) => [key.slice(-7), marks]));
}

export function isDayWon(dailies: Dailies, game: string, date: string): boolean {
  return Number(dailies[`${game} ${date.slice(0, 7)}`]?.[Number(date.slice(8)) - 1] ?? 0) >= WON;
}

/** Days won in a row. Today's does not break it while it is still to be won. */
export function dailyStreak(dailies: Dailies, game: string, today: string): number {
  const last = dayOf(today) - (isDayWon(dailies, game, today) ? 0 : 1);
  let streak = 0;
  while (isDayWon(dailies, game, dateOf(last - streak))) streak++;
  return streak;
}

/** The deal numbers that may have been the daily deal today or on a day that was played. Nobody meets one by chance. */
export function dailyDates(dailies: Dailies, game: string, today: string): (id: DealId) => string | undefined {
  const played = Object.entries(monthsOf(dailies, game)).flatMap(([month, marks]) =>
    [...marks].flatMap((mark, day) => (mark === '0' ? [] : dateOf(dayOf(`${month}-01`) + day))),
  );
  const dates = new Map(
    [today, ...played].flatMap((date) => candidatesOf(date).map((number) => [number, date] as const)),
  );
  return ({ kind, value }) => (kind === 'numbered' ? dates.get(value) : undefined);
}

const candidates = new Map<string, number[]>();

function candidatesOf(date: string): number[] {
  if (!candidates.has(date))
    candidates.set(
      date,
      Array.from({ length: LIKELY_CANDIDATES }, (_, index) => dailyCandidate(date, index)),
    );
  return candidates.get(date)!;
}
