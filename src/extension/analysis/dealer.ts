import { type Deal, numberedDeal, riffledDeal } from '../../engine/deal';
import { dailyCandidate } from '../../engine/daily';
import { GAMES, type Rules } from '../../engine/rules';
import { LAST_DEAL_NUMBER, hashText, seededRandom } from '../../engine/shuffle';
import { BUDGETS } from '../../engine/solver/budgets';
import type { Preferences } from '../../preferences';
import { gradeDeal, isGraded } from './difficulty';
import type { Ask } from './solver';

/** A search gives up after this many deals, or this many that it could not decide. */
const MOST_DEALS = 3000;
const MOST_UNDECIDED = 60;

/** What a shuffled deal has to be. */
export interface Shuffle {
  readonly rules: Rules;
  readonly method: Preferences['shuffle'];
  readonly quality: Preferences['difficulty'] | 'winnable';
}

export interface ShuffledDeal {
  readonly deal: Deal;
  /** How many deals were tried in vain, if this one is not of the quality that was asked for. */
  readonly missedAfter?: number;
}

export function shuffleFor(
  rules: Rules,
  { shuffle: method, difficulty, winnableOnly }: Pick<Preferences, 'shuffle' | 'difficulty' | 'winnableOnly'>,
): Shuffle {
  if (difficulty !== 'any' && isGraded(rules)) return { rules, method, quality: difficulty };
  return { rules, method, quality: (winnableOnly ?? isOftenLost(rules)) ? 'winnable' : 'any' };
}

/** A seed's first deal, or a later one, of whatever quality. */
export function dealFromSeed({ rules, method }: Shuffle, seed: string, index = 0): Deal {
  const draw = seededRandom(hashText(seed) + index);
  if (method === 'riffle') return riffledDeal(rules, Math.floor(draw() * 2 ** 32));
  return numberedDeal(rules, 1 + Math.floor((draw() + draw() / 2 ** 32) * LAST_DEAL_NUMBER));
}

export async function findShuffledDeal(ask: Ask, shuffle: Shuffle, seed: string): Promise<ShuffledDeal> {
  const { rules, quality } = shuffle;
  let nearest = dealFromSeed(shuffle, seed);
  if (quality === 'any') return { deal: nearest };
  let tried = 0;
  let undecided = 0;
  while (tried < MOST_DEALS && undecided < MOST_UNDECIDED) {
    const deal = dealFromSeed(shuffle, seed, tried++);
    const { verdict } = await ask({ rules, position: deal.start, goal: 'any', budget: BUDGETS.glance });
    if (verdict === 'unknown') undecided++;
    if (verdict !== 'unwinnable') nearest = deal;
    if (verdict !== 'winnable') continue;
    if (quality === 'winnable') return { deal };
    if ((await gradeDeal(ask, rules, deal.start, BUDGETS.glance))?.band === quality) return { deal };
  }
  return { deal: nearest, missedAfter: tried };
}

/**
 * The first winnable one of a date's fixed candidates. A candidate is passed over only when it is proved lost,
 * which is a fact about the cards, so neither the machine nor the solver's tuning can change the choice.
 */
export async function dailyDeal(ask: Ask, rules: Rules, date: string): Promise<Deal | undefined> {
  for (let index = 0; index < MOST_DEALS; index++) {
    const deal = numberedDeal(rules, dailyCandidate(date, index));
    const { verdict } = await ask({ rules, position: deal.start, goal: 'any', budget: Infinity });
    if (verdict !== 'unwinnable') return verdict === 'winnable' ? deal : undefined;
  }
  return undefined;
}

/** Whether a game is in any way tighter than FreeCell, which loses about one deal in 100,000. */
function isOftenLost({ building, emptyColumn, columns, cells }: Rules): boolean {
  const easy = GAMES.freecell;
  return building !== easy.building || emptyColumn !== easy.emptyColumn || columns < easy.columns || cells < easy.cells;
}
