// A card's style always holds where it belongs. Animations only draw the way there, so none can hold up input.
import { type Card, DECK } from '../../engine/card';
import type { Preferences } from '../../preferences';
import type { Change } from '../../protocol/moves';
import type { Point } from '../geometry';
import type { Layout, Place } from './layout';

const GLIDE_MILLISECONDS = 230;
const WAVE_MILLISECONDS = 90;
/** However many cards go home, the last sets off within this. */
const ALL_WAVES_MILLISECONDS = 1100;
const DEAL = { flight: 460, stagger: 9, turnsAt: 0.8 };
/** Until the last card has left the deck. */
export const DEALING_MILLISECONDS = DECK.length * DEAL.stagger;
const EASING = 'cubic-bezier(0.2, 0.75, 0.3, 1)';
/** Above every card at rest. */
export const AIRBORNE = 100;

export function translate({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}

const SPEEDS = { slow: 0.5, normal: 1, fast: 2, off: 0 } as const;

/** How many times faster than normal cards move, or 0 if they only appear in their places. */
export function speedOf(animation: Preferences['animation']): number {
  const prefersStillness =
    matchMedia('(prefers-reduced-motion: reduce)').matches || document.body.matches('.vscode-reduce-motion');
  return prefersStillness ? 0 : SPEEDS[animation];
}

/** Runs and keeps track of the cards' animations. */
export class Motion {
  speed = 1;
  private readonly running = new Map<Card, Animation[]>();

  constructor(private readonly elements: readonly HTMLElement[]) {}

  animate(card: Card, frames: Keyframe[], options: KeyframeAnimationOptions, part?: Element): void {
    const animation = (part ?? this.elements[card]!).animate(frames, options);
    animation.playbackRate = this.speed;
    const alive = (this.running.get(card) ?? []).filter(({ playState }) => playState !== 'finished');
    this.running.set(card, [...alive, animation]);
  }

  stop(cards: readonly Card[] = DECK): void {
    for (const card of cards) {
      this.running.get(card)?.forEach((animation) => animation.cancel());
      this.running.delete(card);
    }
  }

  /** Takes each card that has a new place there from wherever it is now. Returns the time until all have landed. */
  glide(before: readonly Place[], after: readonly Place[], waves: Change['waves']): number {
    const order = waves.filter((wave) => wave.length > 0);
    const interval = Math.min(WAVE_MILLISECONDS, ALL_WAVES_MILLISECONDS / order.length);
    const moved = DECK.filter((card) => translate(before[card]!) !== translate(after[card]!));
    // All are read before any is changed, so that styles are computed once.
    const starts = moved.map((card) => this.inFlightAt(card) ?? translate(before[card]!));
    this.stop(moved);
    moved.forEach((card, index) => {
      const from = before[card]!;
      const to = after[card]!;
      const delay = Math.max(0, order.findIndex((wave) => wave.includes(card)) * interval);
      const frames = [{ transform: starts[index] }, { transform: translate(to) }];
      this.animate(card, frames, { delay, duration: GLIDE_MILLISECONDS, easing: EASING, fill: 'backwards' });
      if (from.pile === to.pile && from.z < AIRBORNE) return;
      if (delay > 0) this.animate(card, [{ zIndex: from.z }, { zIndex: from.z }], { duration: delay });
      const zIndex = AIRBORNE + to.z;
      this.animate(card, [{ zIndex }, { zIndex }], { delay, duration: GLIDE_MILLISECONDS });
    });
    return GLIDE_MILLISECONDS + (order.length && (order.length - 1) * interval);
  }

  /** From the deck, face down, row by row; each card turns over as it lands. */
  deal(layout: Layout): void {
    this.stop();
    const order = DECK.filter((card) => layout.places[card]!.pile !== 'F').sort(
      (first, second) => dealRank(layout, first) - dealRank(layout, second),
    );
    order.forEach((card, index) => {
      const place = translate(layout.places[card]!);
      const timing = { delay: index * DEAL.stagger, duration: DEAL.flight, fill: 'backwards' } as const;
      // No scale above 1: the browser would keep the larger bitmap, and the card would blur.
      const flight = [
        { transform: `${translate(layout.deck)} scale(1, 1)`, easing: EASING },
        { transform: `${place} scale(1, 1)`, offset: 0.6 },
        { transform: `${place} scale(0.02, 1)`, offset: DEAL.turnsAt },
        { transform: `${place} scale(1, 1)` },
      ];
      this.animate(card, flight, timing);
      const untilTurned = { ...timing, duration: DEAL.flight * DEAL.turnsAt };
      this.animate(card, [{ opacity: 1 }, { opacity: 1 }], untilTurned, this.elements[card]!.querySelector('.back')!);
    });
  }

  private inFlightAt(card: Card): string | undefined {
    const isMoving = this.running.get(card)?.some(({ playState }) => playState === 'running');
    return isMoving ? getComputedStyle(this.elements[card]!).transform : undefined;
  }
}

function dealRank({ places, table }: Layout, card: Card): number {
  return places[card]!.z * table.width + places[card]!.x;
}
