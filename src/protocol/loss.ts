import type { MovesLeft } from '../engine/outOfMoves';

/** A game that is proved lost, once the player has been told or can see it. */
export interface LossView {
  /** The moves have run out, the solver has found this position lost, or the deal could never be won. */
  readonly kind: MovesLeft | 'solver' | 'deal';
  /** Why. It comes a moment after the loss. */
  readonly reason?: string;
  /** There is a turning point to go back to, with the command `backToWinnable`. */
  readonly canRetry: boolean;
}
