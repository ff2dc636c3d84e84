import { type ClosestCard, closest } from '../../engine/closest';
import type { Snapshot } from '../../protocol';

/** An exercise has a goal of its own, which the cards closest to home would draw the eye from. */
export function markedClosest({ mode, position }: Snapshot): ClosestCard[] {
  return mode.kind === 'exercise' ? [] : closest(position);
}
