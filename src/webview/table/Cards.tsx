import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type Card, DECK, cardName, formatCard, rankOf, suitOf } from '../../engine/card';
import { closest } from '../../engine/closest';
import { type Pile, type Position, cardsFrom, isColumn, isNextHome } from '../../engine/position';
import { counted, pileName } from '../../engine/wording';
import type { Preferences } from '../../preferences';
import type { Snapshot } from '../../protocol';
import { CardFace } from '../cards/CardFace';
import { heldCards } from '../input/interaction';
import { cursor, drawn, hoveredFoundation, isStartUpShowOn } from '../state';
import type { Layout } from './layout';
import { AIRBORNE, translate } from './motion';
import { useMotion } from './useMotion';

/** The same nodes every time, so that Preact never looks inside a face again. */
const FACES = DECK.map((card) => <CardFace card={card} />);

interface Props {
  readonly snapshot: Snapshot;
  readonly layout: Layout;
  readonly animation: Preferences['animation'];
}

/** All 52 cards as siblings in a fixed order, so that none is ever remounted. */
export function Cards({ snapshot, layout, animation }: Props): VNode {
  const container = useRef<HTMLDivElement>(null);
  const { position, pointers, lastMove } = snapshot;
  const state = drawn.value;
  const held = heldCards(state, snapshot);
  const nearest = closest(position).map(({ card }) => card);
  const places = layout.places.map((place, card) =>
    'offset' in state && held.includes(card)
      ? { ...place, x: place.x + state.offset.x, y: place.y + state.offset.y, z: place.z + 2 * AIRBORNE }
      : place,
  );
  const dragged = state.kind === 'dragging' ? held : [];
  useMotion(container, { snapshot, layout, places, dragged, animation, isShowOn: isStartUpShowOn() });
  const isAskedFor = (card: Card): boolean =>
    (cursor.value?.pile === 'F' || hoveredFoundation.value === suitOf(card)) && isNextHome(position, card);

  return (
    <div ref={container} class="cards">
      {places.map((place, card) => (
        <div
          key={card}
          id={`card-${formatCard(card)}`}
          class="card"
          role="button"
          aria-label={describe(position, card, place.pile)}
          aria-pressed={held.includes(card)}
          data-card={formatCard(card)}
          data-pile={place.pile}
          data-closest={nearest.includes(card) || undefined}
          data-hinted={pointers.find((pointer) => pointer.card === card)?.kind}
          data-next-home={isAskedFor(card) || undefined}
          data-last-moved={lastMove?.card === card || undefined}
          data-dragged={dragged.includes(card) || undefined}
          data-stacked={(place.pile === 'F' && rankOf(card) < position.foundations[suitOf(card)]!) || undefined}
          style={{ transform: translate(place), zIndex: place.z }}
        >
          {FACES[card]}
          <span class="back" />
        </div>
      ))}
    </div>
  );
}

function describe(position: Position, card: Card, pile: Pile): string {
  const cover = isColumn(pile) ? cardsFrom(position, card).length - 1 : 0;
  return `${cardName(card)}, ${pileName(pile)}${cover > 0 ? `, under ${counted(cover, 'card')}` : ''}`;
}
