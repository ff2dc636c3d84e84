// What is drawn over the cards: legal destinations, the cursor, a peek and the arrows of moves.
import type { VNode } from 'preact';
import type { Card } from '../../engine/card';
import { type Position, cardsFrom } from '../../engine/position';
import type { Snapshot } from '../../protocol';
import type { Pointer } from '../../protocol/moves';
import type { Point } from '../geometry';
import { CardFace } from '../cards/CardFace';
import { LargeFace } from '../cards/LargeFace';
import { cursorTarget } from '../input/cursor';
import { cursor, hovered, interaction } from '../input/hand';
import { destinations, heldCards } from '../input/interaction';
import { isStartUpShowOn, screen } from '../state';
import { arrowPaths, routeArrows } from './arrows';
import { type Layout, cardBox, landing, slotBox } from './layout';
import { boxStyle } from './Slots';

export function Marks({ snapshot, layout }: { snapshot: Snapshot; layout: Layout }): VNode | null {
  const { position, pointers } = snapshot;
  const state = interaction.value;
  const held = heldCards(state, snapshot);
  const isChoosing = state.kind !== 'idle' && !screen.value.isWatched;
  const legal = isChoosing && held.length > 0 ? destinations(state, snapshot) : [];
  const target = cursor.value && cursorTarget(cursor.value, position);
  const peeked = state.kind === 'idle' ? coveredOnly(position, hovered.value ?? target?.card) : undefined;
  const arrows = routeArrows(layout, position, pointers);
  if (isStartUpShowOn()) return null;
  return (
    <div class="marks" aria-hidden="true">
      {legal.map((pile) => (
        <div key={pile} class="legal" data-legal={pile} style={boxStyle(landing(layout, position, held[0]!, pile))} />
      ))}
      {peeked !== undefined && (
        <div key={`peek-${peeked}`} class="peek" data-testid="peek" style={boxStyle(cardBox(layout, peeked))}>
          {layout.isLargePrint ? <LargeFace card={peeked} /> : <CardFace card={peeked} />}
        </div>
      )}
      {target && (
        <div
          class="cursor"
          data-testid="cursor"
          style={boxStyle(target.card === undefined ? slotBox(layout, target.pile) : cardBox(layout, target.card))}
        />
      )}
      {arrows.map(({ pointer, target }, index) => (
        <div
          key={index}
          class="hinted"
          data-arrow={pointer.kind}
          data-hinted-pile={pointer.to}
          style={boxStyle(target)}
        />
      ))}
      {arrows.map(({ pointer, points }, index) => (
        <Arrow key={index} kind={pointer.kind} points={points} unit={layout.card.width} />
      ))}
    </div>
  );
}

function coveredOnly(position: Position, card: Card | undefined): Card | undefined {
  return card !== undefined && cardsFrom(position, card).length > 1 ? card : undefined;
}

function Arrow({ kind, points, unit }: { kind: Pointer['kind']; points: readonly Point[]; unit: number }): VNode {
  const { shaft, head } = arrowPaths(points, unit);
  return (
    <svg class="arrow" data-arrow={kind}>
      <path class="arrow-edge" d={shaft + head} />
      <path class="arrow-shaft" d={shaft} />
      <path class="arrow-head" d={head} />
    </svg>
  );
}
