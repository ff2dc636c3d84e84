import type { Deal } from '../../../engine/deal';
import type { Rules } from '../../../engine/rules';
import type { Preferences } from '../../../preferences';
import type { WorkView } from '../../../protocol';
import type { Change, Notice } from '../../../protocol/moves';
import type { Shuffle } from '../../analysis/dealer';
import type { Attempt, AttemptTraits, DealtGame, EndedAttempt } from '../../model/attempt';
import type { Par } from '../../model/par';
import type { PlayFact, Records } from '../../model/records';
import type { ActiveMode } from '../modes';
import type { DealAnalysis, Play } from '../modes/play';

/** All that one window knows. */
export interface State {
  /** The host's time at the latest event. */
  readonly now: number;
  /** What to add to that for the player's wall clock. Only the board knows it. */
  readonly clockShift?: number;
  /** Differs from window to window. With `serial`, which rises at each use, it makes ids and shuffles. */
  readonly seed: string;
  readonly serial: number;
  readonly preferences: Preferences;
  readonly records: Records;

  readonly tab: TabState;
  readonly isFocused: boolean;
  /** When the player last did something. */
  readonly activeAt: number;
  readonly page?: PageName;
  readonly isShowDue: boolean;
  readonly work?: WorkView;

  readonly currentGame?: Play;
  /** The demo, a review or an exercise, while one stands in front of the current game. */
  readonly activeMode?: ActiveMode;
  /** The other games under way: those set aside here, and those of other windows. */
  readonly waitingGames: readonly Attempt[];
  /** Wins that the player left before their deal's par was known, which their medals need. */
  readonly awaitingPar: readonly Play[];
  /** The game that the player has asked for next. */
  readonly request?: DealRequest & { readonly serial: number };
  readonly upcoming?: UpcomingDeal;
  /** The current game's deal, until it is listed among the previous ones. */
  readonly unlisted?: DealtGame;

  readonly change: Change;
  readonly notice?: Notice;
  readonly answered: number;
  /** What the latest event has given the store. */
  readonly writes: readonly Write[];
}

/** While the tab is `opening`, the clock, the coaching and the list of deals wait, so that the board is drawn first. */
export type TabState = 'closed' | 'opening' | 'hidden' | 'visible';
export type PageName = 'show' | 'instructions' | 'choose' | 'scores' | 'statistics';

export type DealRequest =
  | { readonly kind: 'shuffle'; readonly shuffle: Shuffle; readonly strict?: boolean; readonly remark?: string }
  /** Today's, if it has no date. */
  | { readonly kind: 'daily'; readonly rules: Rules; readonly date?: string }
  | ReadyRequest;

/** A game whose cards are known. */
export interface ReadyRequest {
  readonly kind: 'ready';
  readonly game: DealtGame | Attempt;
  readonly traits?: AttemptTraits;
  /** A game under way waits behind this one, and is not given up. */
  readonly setsAside?: boolean;
  readonly analysis?: DealAnalysis;
  readonly remark?: string;
}

/** The deal that the next such shuffle gives. It is found ahead of time, and then its par. */
export interface UpcomingDeal {
  readonly shuffle: Shuffle;
  /** Null if none of its quality was found, so that the search is not repeated. */
  readonly deal: Deal | null;
  readonly analysis?: DealAnalysis;
}

export type Write =
  | { readonly kind: 'result'; readonly attempt: EndedAttempt; readonly par?: number }
  /** A challenge that was left before its first move. It has no result. */
  | { readonly kind: 'dropped'; readonly id: string }
  | { readonly kind: 'par'; readonly dealt: DealtGame; readonly par: Par }
  | { readonly kind: 'fact'; readonly fact: PlayFact };

export function initialState(start: Pick<State, 'now' | 'seed' | 'preferences' | 'records'>): State {
  return {
    ...start,
    serial: 0,
    tab: 'closed',
    isFocused: false,
    activeAt: start.now,
    isShowDue: true,
    waitingGames: [],
    awaitingPar: [],
    change: { serial: 0, kind: 'jump', waves: [], spoken: '' },
    answered: 0,
    writes: [],
  };
}

export function write(state: State, ...writes: readonly Write[]): State {
  return writes.length > 0 ? { ...state, writes: [...state.writes, ...writes] } : state;
}

/** A page hides the cards. The start-up show does not. */
export function isCovered({ page }: State): boolean {
  return page !== undefined && page !== 'show';
}
