import type { Position } from '../../engine/position';
import type { Rules } from '../../engine/rules';
import type { Progress } from '../../engine/solver/answer';
import type { Preferences } from '../../preferences';
import type { Difficulty } from '../../protocol';
import type { Change, Notice } from '../../protocol/moves';
import type { Advice } from '../analysis/advice';
import type { Book } from '../analysis/book';
import type { Order } from '../analysis/dealer';
import type { Attempt, DealtGame, Ending } from '../model/attempt';
import type { Par } from '../model/par';
import type { Records } from '../model/records';
import type { Study } from './study';

/** All that one window knows. */
export interface State {
  /** The host's time at the latest event. */
  readonly now: number;
  /** What to add to that for the player's wall clock. Only the board knows it. */
  readonly clockShift?: number;
  /** Differs from window to window. With `serial`, which rises at each use, it makes ids and shuffles. */
  readonly seed: string;
  readonly serial: number;
  /** The name that this machine's results are filed under. */
  readonly machine: string;
  readonly preferences: Preferences;
  readonly records: Records;

  readonly tab: TabState;
  readonly isFocused: boolean;
  /** When the player last did something. */
  readonly activeAt: number;
  readonly page?: PageName;
  readonly isShowDue: boolean;

  /** The player's own game. A demo or a study stands in front of it. */
  readonly own?: Sitting;
  /** Games that have been left, until their results are safely stored. */
  readonly left: readonly Sitting[];
  readonly mode: Mode;
  /** The study that was last left, whose branches and notes come back if its game is studied again. */
  readonly lastStudy?: Study;
  /** The game that the player has asked for next. */
  readonly wish?: Wish & { readonly serial: number };

  readonly change: Change;
  readonly notice?: Notice;
  readonly answered: number;
}

/** While the tab is `opening`, the clock, the coaching and the list of deals wait, so that the board is drawn first. */
export type TabState = 'closed' | 'opening' | 'hidden' | 'visible';
export type PageName = 'show' | 'instructions' | 'scores' | 'statistics';

export type Mode =
  { readonly kind: 'play' } | Demo | { readonly kind: 'study'; readonly study: Study; readonly serial: number };

/** An attempt, with what is known of its deal and what has become of its result. */
export interface Sitting {
  readonly attempt: Attempt;
  readonly coaching: Coaching;
  /** It has been dealt, and is not yet among the previous deals. */
  readonly isUnlisted?: boolean;
  /** The result as it was put into the records, and whether it has been read back from storage. */
  readonly filed?: { readonly ending: Ending; readonly par?: number; readonly isSafe: boolean };
}

export interface Coaching {
  readonly book: Book;
  /** The best line found by anyone. It is not shown or used until `parSearch` is done. */
  readonly par?: Par;
  readonly parSearch: 'due' | 'done' | 'failed';
  /** The par that the player's own line has replaced. */
  readonly beatenPar?: number;
  /** Null once it is known that there is no grade. */
  readonly difficulty?: Difficulty | null;
  /** Where the solver failed to give an outlook. */
  readonly failedAt?: Position;
  /** These three are about the position on the table, and go when it changes. */
  readonly hint?: Advice & { readonly isRevealed: boolean };
  readonly hintsAsked: number;
  readonly isBackAsked: boolean;
  readonly proof?: { readonly status: 'running' | 'done' | 'cancelled' | 'failed'; readonly progress?: Progress };
}

/** The computer playing a copy. It stores nothing. */
export interface Demo {
  readonly kind: 'demo';
  readonly dealt: DealtGame;
  readonly book: Book;
  /** It is playing on from the player's position, not a deal of its own. */
  readonly isTakeover: boolean;
  readonly stopped: boolean;
  /** The search that must come before the next move. */
  readonly due?: 'hasty' | 'line';
  readonly isLineHasty: boolean;
  /** What it did last and when, until it has rested after that. */
  readonly last?: { readonly step: 'move' | 'deal' | 'win' | 'lost'; readonly at: number };
}

export type Wish =
  | { readonly kind: 'shuffled'; readonly order: Order }
  /** Today's, if it has no date. */
  | { readonly kind: 'daily'; readonly rules: Rules; readonly date?: string }
  | { readonly kind: 'ready'; readonly dealt: DealtGame; readonly assisted?: boolean; readonly remark?: string };

export function initialState(start: Pick<State, 'now' | 'seed' | 'machine' | 'preferences' | 'records'>): State {
  return {
    ...start,
    serial: 0,
    tab: 'closed',
    isFocused: false,
    activeAt: start.now,
    isShowDue: true,
    left: [],
    mode: { kind: 'play' },
    change: { serial: 0, kind: 'jump', waves: [], spoken: '' },
    answered: 0,
  };
}
