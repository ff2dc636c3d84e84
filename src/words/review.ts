// A review's marks in words. An estimate always says that it is one, so that it cannot be taken for a proof.
import type { Mark } from '../protocol/review';
import { t } from './t';

/** To the nearest 5, since the estimate is no finer, and never 0 or 100, which would read as certain. */
export function percentOf(chances: number): number {
  return Math.min(99, Math.max(1, 5 * Math.round(20 * chances)));
}

export function describeChances(after: number): string {
  return t('Estimated chances after this move: {percent}%.', { percent: percentOf(after) });
}

export function describeMark(mark: Mark): string {
  switch (mark.kind) {
    case 'fatal':
      return t('This move lost the game.');
    case 'fall':
      return t('Your chances fell from an estimated {before}% to {after}%.', percentsOf(mark));
    case 'rise':
      return t('Well found! Your chances rose from an estimated {before}% to {after}%.', percentsOf(mark));
    case 'moves': {
      const { moves, least, isProved } = mark;
      if (isProved) return t('It cost {moves, plural, one {# move} other {# moves}}.', { moves });
      return least === moves
        ? t('It cost at least {moves, plural, one {# move} other {# moves}}.', { moves })
        : t('It cost about {moves, plural, one {# move} other {# moves}}.', { moves });
    }
  }
}

/** For a list. A cost is `+3` if that much is proved, and `≈3` if it is estimated. */
export function markSign(mark: Mark): string {
  if (mark.kind === 'moves') return `${mark.least === mark.moves ? '+' : '≈'}${mark.moves}`;
  return { fatal: '✕', fall: '▼', rise: '★' }[mark.kind];
}

function percentsOf({ before, after }: { before: number; after: number }): { before: number; after: number } {
  return { before: percentOf(before), after: percentOf(after) };
}
