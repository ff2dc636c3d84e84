// Every copy of the game must agree on the daily deal, so nothing here may ever change its output.
import { hashText } from './shuffle';

const LAST_DAILY_NUMBER = 1_000_000_000;

/** A date's daily deal is the first of these numbers that can be won. */
export function dailyCandidate(date: string, index: number): number {
  return 1 + (hashText(`${date}/${index}`) % LAST_DAILY_NUMBER);
}
