import type { VNode } from 'preact';
import { KING, SUITS, SUIT_NAMES, cardName, cardOf } from '../../engine/card';
import { closest } from '../../engine/closest';
import { type Pile, type Position, cardsIn, isColumn } from '../../engine/position';
import { capitalise, pileName } from '../../engine/wording';
import type { Snapshot } from '../../protocol';
import type { Box } from '../geometry';
import { RANK_SHAPES, SUIT_SHAPES } from '../cards/shapes';
import { drawn } from '../state';
import { type Layout, slotBox } from './layout';

export function boxStyle({ x, y, width, height }: Box): Record<string, string> {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

/** The places that take cards, their labels, and the deck. */
export function Slots({
  snapshot: { position, rules, lastMove },
  layout,
}: {
  snapshot: Snapshot;
  layout: Layout;
}): VNode {
  const held = drawn.value;
  const nearest: Pile[] = closest(position).map(({ column }) => column);
  return (
    <>
      {layout.piles.map((pile) => (
        <div
          key={pile}
          id={`slot-${pile}`}
          class="slot"
          role="button"
          aria-label={slotName(position, pile)}
          data-slot={pile}
          data-selected={held.kind === 'typed' && held.from === pile}
          data-last-left={lastMove?.from === pile}
          data-closest={nearest.includes(pile)}
          style={boxStyle(slotBox(layout, pile))}
        >
          <span class="slot-label" aria-hidden="true">
            {pile}
          </span>
          {isColumn(pile) && rules.emptyColumn === 'kings' && (
            <svg class="kings-only" viewBox="-21 -18 56 56" aria-hidden="true">
              <path d={RANK_SHAPES[KING - 1]} />
            </svg>
          )}
          {pile === 'F' &&
            SUITS.map((suit) => (
              <svg key={suit} class="well" viewBox="-22 -22 44 44" aria-hidden="true">
                <path d={SUIT_SHAPES[suit]} />
              </svg>
            ))}
        </div>
      ))}
      <div class="deck" data-testid="deck" hidden={!layout.hasRoomForDeck} style={boxStyle(layout.deck)} />
    </>
  );
}

function slotName(position: Position, pile: Pile): string {
  if (pile !== 'F')
    return `${capitalise(pileName(pile))}: ${cardsIn(position, pile).map(cardName).join(', ') || 'empty'}`;
  const tops = position.foundations.map((rank, suit) =>
    rank > 0 ? cardName(cardOf(rank, suit)) : `no ${SUIT_NAMES[suit]}`,
  );
  return `Foundations: ${tops.join(', ')}`;
}
