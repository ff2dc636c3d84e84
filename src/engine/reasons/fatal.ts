import type { Difference } from './difference';
import type { Loss } from './loss';

/** Why a move lost the game: how it differs from one that wins, and what can never happen after it. */
export interface Fatal {
  readonly difference: Difference;
  readonly loss: Loss;
}
