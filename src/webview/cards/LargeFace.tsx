import type { VNode } from 'preact';
import { type Card, SUIT_NAMES, isRed, rankOf, suitOf } from '../../engine/card';
import { RANK_SHAPES, SUIT_SHAPES } from './shapes';

const CROWN = 'M-10 7L-12-6L-5.5-1L0-9L5.5-1L12-6L10 7Z';

/** Large print: a rank and suit as high as the table's `--strip`, over one large pip, or a crown for a court card. */
export function LargeFace({ card }: { card: Card }): VNode {
  const rank = rankOf(card);
  const suit = suitOf(card);
  return (
    <span class={`face large ${SUIT_NAMES[suit]} ${isRed(card) ? 'red' : 'black'}`}>
      <svg class="large-index" viewBox="0 0 100 56" preserveAspectRatio="xMinYMid meet" aria-hidden="true">
        <path
          class="rank"
          d={RANK_SHAPES[rank - 1]}
          transform={rank === 10 ? 'translate(10 10) scale(1.8 1.85)' : 'translate(13 10) scale(2 1.85)'}
        />
        <path class="pip index" d={SUIT_SHAPES[suit]} transform="translate(74 28.5) scale(1.95)" />
      </svg>
      <svg class="large-body" viewBox="-16 -16 32 32" aria-hidden="true">
        {rank > 10 && <path class="crown" d={CROWN} transform="translate(0 -8) scale(0.62)" />}
        <path class="pip" d={SUIT_SHAPES[suit]} transform={rank > 10 ? 'translate(0 6) scale(0.8)' : 'scale(1.15)'} />
      </svg>
    </span>
  );
}
