import type { VNode } from 'preact';
import { type Card, SUIT_NAMES, formatCard, isRed, rankOf, suitOf } from '../../engine/card';
import { PIP_LAYOUTS, RANK_SHAPES, SUIT_SHAPES } from './shapes';

const COURTS = document.getElementById('root')?.dataset.courts;
const FRAME = { x: 10, y: 30, width: 80, height: 103 };
/** The figures leave the corner beside the head free for a pip. */
const COURT_PIPS = ['translate(20 41) scale(0.72)', 'translate(80 122) scale(-0.72)'];

/** A card of 100 by 140, with its rank and suit in the top 28, which stays in view when it is covered. */
export function CardFace({ card }: { card: Card }): VNode {
  const rank = rankOf(card);
  const suit = suitOf(card);
  const layout = PIP_LAYOUTS[rank - 1];
  const scale = rank === 1 ? 2.9 : rank < 9 ? 1.12 : 1;
  const pips = layout?.map(
    ([column, row]) =>
      `translate(${50 + column * 24} ${(rank === 1 ? 42 : 48) + row * 72}) scale(${row > 0.5 ? -scale : scale})`,
  );
  return (
    <span class={`face ${SUIT_NAMES[suit]} ${isRed(card) ? 'red' : 'black'}`}>
      {!layout && (
        <img
          class="court"
          loading="lazy"
          src={`${COURTS}/${formatCard(card)}.svg`}
          alt=""
          decoding="async"
          draggable={false}
        />
      )}
      <svg viewBox="0 0 100 140" preserveAspectRatio="none" aria-hidden="true">
        <rect class="strip" width="100" height="28" />
        <path class="rank" d={RANK_SHAPES[rank - 1]} transform="translate(10 6.5) scale(0.9)" />
        <path
          class="pip index"
          d={SUIT_SHAPES[suit]}
          transform={`translate(${rank === 10 ? 45 : 39} 15.4) scale(1.02)`}
        />
        {!layout && <rect class="frame" rx="3" {...FRAME} />}
        {(pips ?? COURT_PIPS).map((transform) => (
          <path key={transform} class="pip" d={SUIT_SHAPES[suit]} transform={transform} />
        ))}
      </svg>
    </span>
  );
}
