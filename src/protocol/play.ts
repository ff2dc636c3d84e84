import type { MovesLeft } from '../engine/outOfMoves';
import type { ChallengeVerdict } from './counting';
import type { Medal } from './records';

/** The snapshot's `mode` in the player's own game. */
export interface PlayView {
  readonly kind: 'play';
  readonly win?: WinView;
  readonly loss?: LossView;
}

export interface WinView {
  readonly milliseconds: number;
  /** False for a win that was imported or watched, or is no better than an earlier one of the same attempt. */
  readonly counted: boolean;
  /** 1 to 10 in the high scores. */
  readonly place?: number;
  /** The best thing to say of this win. `highScore` is a place above another win. */
  readonly distinction?: 'firstWin' | 'bestScore' | 'bestOfDeal' | 'fastest' | 'highScore';
  /** Absent while par is still being worked out, and for an assisted win. */
  readonly medal?: Medal;
  /** The par that this win bettered. */
  readonly beatenPar?: number;
  /** Who did better at a challenge. */
  readonly verdict?: ChallengeVerdict;
  /** The run of days, after a daily deal. */
  readonly dailyRun?: number;
  /** After a daily deal: today's daily puzzle has not been tried. */
  readonly isDailyPuzzleOpen?: boolean;
  /** One sentence to learn from. */
  readonly takeaway?: string;
}

/** A game that is proved lost, once the player has been told or can see it. */
export interface LossView {
  /** The moves have run out, the solver has found this position lost, or the deal could never be won. */
  readonly kind: MovesLeft | 'solver' | 'deal';
  /** Why. It comes a moment after the loss. */
  readonly reason?: string;
  /** There is a turning point to go back to, with the command `backToWinnable`. */
  readonly canRetry: boolean;
}
