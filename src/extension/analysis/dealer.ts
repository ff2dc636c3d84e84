import { type Deal, numberedDeal, riffledDeal } from '../../engine/deal';
import { dailyCandidate } from '../../engine/daily';
import { GAMES, type Rules } from '../../engine/rules';
import { LAST_DEAL_NUMBER, seededRandom } from '../../engine/shuffle';
import { BUDGETS } from '../../engine/solver/budgets';
import { counted } from '../../engine/wording';
import type { Preferences } from '../../preferences';
import { gradeDeal, isGraded } from './difficulty';
import type { Ask } from './solver';

/** A search gives up after this many deals, or this many that it could not decide. */
const MOST_DEALS = 3000;
const MOST_UNDECIDED = 60;

/** What a shuffled deal has to be. */
export interface Order {
  readonly rules: Rules;
  readonly shuffle: Preferences['shuffle'];
  readonly seed: number;
  readonly quality: Preferences['difficulty'] | 'winnable';
}

export interface Delivery {
  readonly deal: Deal;
  /** Why the deal is not what was ordered. */
  readonly shortfall?: string;
}

export function orderFor(rules: Rules, { shuffle, difficulty, winnableOnly }: Preferences, seed: number): Order {
  if (difficulty !== 'any' && isGraded(rules)) return { rules, shuffle, seed, quality: difficulty };
  return { rules, shuffle, seed, quality: (winnableOnly ?? isOftenLost(rules)) ? 'winnable' : 'any' };
}

/** The order's first deal, or a later one. */
export function shuffledDeal({ rules, shuffle, seed }: Order, index = 0): Deal {
  const draw = seededRandom(seed + index);
  if (shuffle === 'riffle') return riffledDeal(rules, Math.floor(draw() * 2 ** 32));
  return numberedDeal(rules, 1 + Math.floor((draw() + draw() / 2 ** 32) * LAST_DEAL_NUMBER));
}

export async function fillOrder(ask: Ask, order: Order): Promise<Delivery> {
  const { rules, quality } = order;
  if (quality === 'any') return { deal: shuffledDeal(order) };
  let [tried, undecided] = [0, 0];
  let nearest = shuffledDeal(order);
  while (tried < MOST_DEALS && undecided < MOST_UNDECIDED) {
    const deal = shuffledDeal(order, tried++);
    const { verdict } = await ask({ rules, position: deal.start, goal: 'any', budget: BUDGETS.glance });
    if (verdict === 'unknown') undecided++;
    if (verdict !== 'unwinnable') nearest = deal;
    if (verdict !== 'winnable') continue;
    if (quality === 'winnable') return { deal };
    if ((await gradeDeal(ask, rules, deal.start, BUDGETS.glance))?.band === quality) return { deal };
  }
  return { deal: nearest, shortfall: `No ${quality} deal was found in ${counted(tried, 'shuffle')}: here is another` };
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
function isOftenLost({ building, emptyColumn, columns, depots }: Rules): boolean {
  const easy = GAMES.freecell;
  return (
    building !== easy.building || emptyColumn !== easy.emptyColumn || columns < easy.columns || depots < easy.depots
  );
}
