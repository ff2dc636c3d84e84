import type { Deal } from '../../../../engine/deal';
import type { Rules } from '../../../../engine/rules';
import type { Answer } from '../../../../engine/solver/answer';
import type { Book } from '../../../analysis/book';
import type { DealtGame } from '../../../model/attempt';

/** The computer playing a copy. It stores nothing. */
export interface Demo {
  readonly dealt: DealtGame;
  readonly book: Book;
  /** The game as the player left it, while the demo plays on from there. */
  readonly takenOver?: DealtGame['game'];
  readonly stopped: boolean;
  /** The budget of the search that must come before the next move. */
  readonly searchDue?: 'hasty' | 'line';
  readonly isLineHasty: boolean;
  /** What it did last and when, until it has rested after that. */
  readonly restingAfter?: { readonly step: 'move' | 'deal' | 'win' | 'lost'; readonly at: number };
}

/** Unless it plays deals of its own, the demo first takes over a copy of the player's position. */
export interface DemoOpening {
  readonly ownDeals: boolean;
}

export type DemoEvent =
  | { readonly type: 'toggle' | 'rested' | 'solverFailed' }
  | { readonly type: 'lineFound'; readonly answer: Answer }
  | { readonly type: 'dealt'; readonly rules: Rules; readonly deal: Deal };
