import { type Deal, numberedDeal } from '../../engine/deal';
import { dailyCandidate } from '../../engine/daily';
import { GAMES, type Rules } from '../../engine/rules';
import { type Shuffler, dealFromSeed } from '../../engine/shuffler';
import { BUDGETS } from '../../engine/solver/budgets';
import type { Band } from '../../engine/solver/chances';
import type { Preferences } from '../../preferences';
import { gradeDeal } from './difficulty';
import type { JobTools } from './job';
import type { Ask } from './solver';

/** A search gives up after this many deals, or this many that it could not decide. */
const MOST_DEALS = 3000;
const MOST_UNDECIDED = 60;

/** What a shuffled deal has to be. */
export interface Shuffle extends Shuffler {
  readonly quality: Preferences['difficulty'] | 'winnable';
}

export interface ShuffledDeal {
  readonly deal: Deal;
  readonly miss?: Miss;
}

/** The quality that was not found, and after how many shuffles. A deal that misses only its band is still winnable. */
export interface Miss {
  readonly quality: Band | 'winnable';
  readonly shuffles: number;
}

export function shuffleFor(
  rules: Rules,
  { shuffle: method, difficulty, winnableOnly }: Pick<Preferences, 'shuffle' | 'difficulty' | 'winnableOnly'>,
): Shuffle {
  if (difficulty !== 'any') return { rules, method, quality: difficulty };
  return { rules, method, quality: (winnableOnly ?? isOftenLost(rules)) ? 'winnable' : 'any' };
}

export async function findShuffledDeal(tools: JobTools, shuffle: Shuffle, seed: string): Promise<ShuffledDeal> {
  const { quality } = shuffle;
  if (quality === 'any') return { deal: dealFromSeed(shuffle, seed) };
  if (quality === 'winnable') return findWinnableDeal(tools.ask, shuffle, seed);
  const { deal, isInBand, shuffles } = await tools.perform('dealInBand', { ...shuffle, band: quality, seed });
  const miss = { quality, shuffles };
  if (deal) return isInBand ? { deal } : { deal, miss };
  // The simulated player has won nothing, so this game is very tight. The solver may still find a deal.
  const winnable = await findWinnableDeal(tools.ask, shuffle, seed);
  if (winnable.miss) return winnable;
  const grade = await gradeDeal(tools, shuffle.rules, winnable.deal.start);
  return grade?.band === quality ? winnable : { ...winnable, miss };
}

async function findWinnableDeal(ask: Ask, shuffle: Shuffle, seed: string): Promise<ShuffledDeal> {
  let nearest = dealFromSeed(shuffle, seed);
  let shuffles = 0;
  let undecided = 0;
  while (shuffles < MOST_DEALS && undecided < MOST_UNDECIDED) {
    const deal = dealFromSeed(shuffle, seed, shuffles++);
    const { verdict } = await ask({ rules: shuffle.rules, position: deal.start, goal: 'any', budget: BUDGETS.glance });
    if (verdict === 'winnable') return { deal };
    if (verdict === 'unknown') {
      undecided++;
      nearest = deal;
    }
  }
  return { deal: nearest, miss: { quality: 'winnable', shuffles } };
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
