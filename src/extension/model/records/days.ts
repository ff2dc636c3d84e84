const DAY_MILLISECONDS = 86_400_000;

/** Days since 1970 of a date such as `2026-12-25`. */
export function dayOf(date: string): number {
  return Date.parse(date) / DAY_MILLISECONDS;
}

// Listing 32,000 deals would otherwise spend most of its time formatting the same few dates.
const dates = new Map<number, string>();

export function dateOf(day: number): string {
  if (!dates.has(day)) dates.set(day, new Date(day * DAY_MILLISECONDS).toISOString().slice(0, 10));
  return dates.get(day)!;
}
