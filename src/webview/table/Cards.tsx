import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Card, formatCard, rankOf, suitOf } from '../../engine/card';
import type { ClosestCard } from '../../engine/closest';
import { cardsFrom, isNextHome, isWon } from '../../engine/position';
import type { Preferences } from '../../preferences';
import type { Snapshot } from '../../protocol';
import { faceOf } from '../cards/faces';
import { awaitFirstFrame, isPainted } from '../firstFrame';
import { cursor, hoveredFoundation, interaction } from '../input/hand';
import { heldCards } from '../input/interaction';
import { describeCard, describeMark } from '../input/speech';
import { isStartUpShowOn } from '../state';
import { BURSTS, SPARKS_PER_BURST } from './celebration';
import type { Layout } from './layout';
import { AIRBORNE, speedOf, translate } from './motion';
import { isWonAtPar, useMotion } from './useMotion';

interface Props {
  readonly snapshot: Snapshot;
  readonly layout: Layout;
  readonly closest: readonly ClosestCard[];
  readonly animation: Preferences['animation'];
}

/** All 52 cards as siblings in a fixed order, so that none is ever remounted. */
export function Cards({ snapshot, layout, closest, animation }: Props): VNode {
  const container = useRef<HTMLDivElement>(null);
  const { position, pointers, lastMove, marks } = snapshot;
  const state = interaction.value;
  const held = heldCards(state, snapshot);
  const dragged = state.kind === 'dragging' ? held : [];
  const nearest = closest.map(({ card }) => card);
  useLayoutEffect(awaitFirstFrame, []);
  const names = useMemo(
    () => (isPainted.value ? layout.places.map(({ pile }, card) => describeCard(position, card, pile)) : []),
    [position, isPainted.value],
  );
  // A board that opens on a deal shows only backs at first, so the faces are built while the cards fly.
  const isFaceDown =
    !isPainted.value && snapshot.change.kind === 'deal' && !isStartUpShowOn() && speedOf(animation) > 0;
  const places = layout.places.map((place, card) =>
    state.kind === 'dragging' && held.includes(card)
      ? { ...place, x: place.x + state.offset.x, y: place.y + state.offset.y, z: place.z + 2 * AIRBORNE }
      : place,
  );
  useMotion(container, { snapshot, layout, places, dragged, animation, isShowOn: isStartUpShowOn() });
  const isAskedFor = (card: Card): boolean =>
    (cursor.value?.pile === 'F' || hoveredFoundation.value === suitOf(card)) && isNextHome(position, card);
  const markOn = (card: Card): Snapshot['marks'] =>
    marks?.cards.includes(card) || marks?.chief === card ? marks : undefined;
  /** How much of a covered card's height is in view. */
  const shownOf = (card: Card): string | undefined => {
    const cover = cardsFrom(position, card)[1];
    return cover === undefined ? undefined : `${places[cover]!.y - places[card]!.y}px`;
  };

  return (
    <div ref={container} class="cards">
      {places.map((place, card) => {
        const mark = markOn(card);
        return (
          <div
            key={card}
            id={`card-${formatCard(card)}`}
            class="card"
            role="button"
            aria-label={names[card]}
            aria-description={mark && describeMark(mark)}
            aria-pressed={held.includes(card)}
            data-card={formatCard(card)}
            data-pile={place.pile}
            data-closest={nearest.includes(card) || undefined}
            data-hinted={pointers.find((pointer) => pointer.card === card)?.kind}
            data-marked={mark?.tone}
            data-chief={mark?.chief === card || undefined}
            data-next-home={isAskedFor(card) || undefined}
            data-last-moved={(lastMove?.card === card && !isWon(position)) || undefined}
            data-dragged={dragged.includes(card) || undefined}
            data-stacked={(place.pile === 'F' && rankOf(card) < position.foundations[suitOf(card)]!) || undefined}
            style={{
              transform: translate(place),
              zIndex: place.z,
              '--shown': mark?.chief === card ? shownOf(card) : undefined,
            }}
          >
            {!isFaceDown && faceOf(card, layout.isLargePrint)}
            <span class="back" />
          </div>
        );
      })}
      {isWonAtPar(snapshot) && (
        <div class="fireworks" data-testid="fireworks">
          {Array.from({ length: BURSTS * SPARKS_PER_BURST }, (_, index) => (
            <span key={index} class="spark" />
          ))}
        </div>
      )}
    </div>
  );
}
