import { type Position, isFreshDeal } from '../../engine/position';
import type { Rules } from '../../engine/rules';
import { BUDGETS } from '../../engine/solver/budgets';
import { TRIES, bandOf } from '../../engine/solver/chances';
import type { Difficulty } from '../../protocol';
import { t } from '../../words/t';
import type { JobTools } from './job';

/** Nothing for a game that is under way, or for a deal that is not proved winnable. */
export async function gradeDeal(
  { ask, perform }: Pick<JobTools, 'ask' | 'perform'>,
  rules: Rules,
  position: Position,
): Promise<Difficulty | undefined> {
  if (!isFreshDeal(rules, position)) return undefined;
  const chances = await perform('chances', { rules, position, tries: TRIES.full });
  if (chances === 0 && (await ask({ rules, position, goal: 'any', budget: BUDGETS.outlook })).verdict !== 'winnable')
    return undefined;
  const reason = t('This is an estimate: a simulated player won {wins, number} of {tries, number} tries.', {
    wins: Math.round(chances * TRIES.full),
    tries: TRIES.full,
  });
  return { band: bandOf(chances), reason };
}
