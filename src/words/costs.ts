// What a move cost, as a review words it.
import type { Cost } from '../protocol/review';
import { t } from './t';

export function describeCost(cost: Cost): string {
  if (cost.kind === 'fatal') return t('It lost the game');
  const { moves, least, isProved } = cost;
  if (isProved) return t('It cost {moves, plural, one {# move} other {# moves}}', { moves });
  return least === moves
    ? t('It cost at least {moves, plural, one {# move} other {# moves}}', { moves })
    : t('It cost about {moves, plural, one {# move} other {# moves}}', { moves });
}

/** `fatal`, `+3` if that much is proved, and `≈3` if estimated. */
export function costMark(cost: Cost): string {
  return cost.kind === 'fatal' ? t('fatal') : `${cost.least === cost.moves ? '+' : '≈'}${cost.moves}`;
}
