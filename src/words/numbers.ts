import { currentLanguage } from './t';

/** `14,148` */
export function grouped(count: number): string {
  return count.toLocaleString(currentLanguage());
}

/** `3:07` */
export function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** `4♣, 5♦ and 6♠` */
export function list(items: readonly string[], type: 'conjunction' | 'disjunction' = 'conjunction'): string {
  // The English texts are British, which puts no comma before the last item.
  const locale = currentLanguage() === 'en' ? 'en-GB' : currentLanguage();
  return new Intl.ListFormat(locale, { type }).format(items);
}

/** A date of the player's calendar, `2026-12-25`, which no time zone may move. */
export function calendarDate(date: string, options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
  return new Date(`${date}T00:00Z`).toLocaleDateString(currentLanguage(), { ...options, timeZone: 'UTC' });
}
