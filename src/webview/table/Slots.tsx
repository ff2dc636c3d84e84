import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { KING } from '../../engine/card';
import type { ClosestCard } from '../../engine/closest';
import { type Pile, isColumn } from '../../engine/position';
import type { Snapshot } from '../../protocol';
import { isPainted } from '../firstFrame';
import type { Box } from '../geometry';
import { RANK_SHAPES, SUIT_SHAPES } from '../cards/shapes';
import { interaction } from '../input/hand';
import { describePile } from '../input/speech';
import { type Layout, slotBox } from './layout';

export function boxStyle({ x, y, width, height }: Box): Record<string, string> {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

interface Props {
  readonly snapshot: Snapshot;
  readonly layout: Layout;
  readonly closest: readonly ClosestCard[];
}

/** The places that take cards, and their labels. */
export function Slots({ snapshot, layout, closest }: Props): VNode {
  const { position, rules, lastMove } = snapshot;
  const held = interaction.value;
  const nearest: Pile[] = closest.map(({ column }) => column);
  const names = useMemo(
    () => (isPainted.value ? layout.piles.map((pile) => describePile(position, pile)) : []),
    [position, isPainted.value],
  );
  const home = slotBox(layout, 'F');
  return (
    <>
      {layout.piles.map((pile, index) => (
        <div
          key={pile}
          id={`slot-${pile}`}
          class="slot"
          role="button"
          aria-label={names[index]}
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
            layout.wells.map((well, suit) => (
              <svg
                key={suit}
                class="well"
                viewBox="-22 -22 44 44"
                style={boxStyle({ ...well, x: well.x - home.x, y: well.y - home.y })}
                aria-hidden="true"
              >
                <path d={SUIT_SHAPES[suit]} />
              </svg>
            ))}
        </div>
      ))}
    </>
  );
}
