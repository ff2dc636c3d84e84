import { currentLanguage } from './t';

/** Making a format costs far more than using it, and the records page has a hundred dates. */
const dateFormats = new Map<string, Intl.DateTimeFormat>();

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
  const key = JSON.stringify([currentLanguage(), options]);
  const format = dateFormats.get(key) ?? new Intl.DateTimeFormat(currentLanguage(), { ...options, timeZone: 'UTC' });
  dateFormats.set(key, format);
  const time = Date.parse(`${date}T00:00Z`);
  // An imported file can hold a date that no calendar has.
  return Number.isNaN(time) ? date : format.format(time);
}
