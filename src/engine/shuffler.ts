import { type Deal, numberedDeal, riffledDeal } from './deal';
import type { Rules } from './rules';
import { LAST_DEAL_NUMBER, hashText, seededRandom } from './shuffle';

/** Which game is dealt, and how its cards are shuffled. */
export interface Shuffler {
  readonly rules: Rules;
  readonly method: 'riffle' | 'random';
}

/** A seed's first deal, or a later one. */
export function dealFromSeed({ rules, method }: Shuffler, seed: string, index = 0): Deal {
  const draw = seededRandom(hashText(seed) + index);
  if (method === 'riffle') return riffledDeal(rules, Math.floor(draw() * 2 ** 32));
  return numberedDeal(rules, 1 + Math.floor((draw() + draw() / 2 ** 32) * LAST_DEAL_NUMBER));
}
