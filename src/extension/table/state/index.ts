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

/** The whole state of the game in one window. */
export interface State {
  /** The host's time at the latest event. */
  readonly now: number;
  /** Added to `now`, it gives the player's local time. The board reports it, since the host may be in another zone. */
  readonly clockShift?: number;
  /** Random for each window. Ids and shuffles are made from `seed` and `serial`, which rises at each use. */
  readonly seed: string;
  readonly serial: number;
  readonly preferences: Preferences;
  readonly records: Records;

  readonly tab: TabState;
  readonly isFocused: boolean;
  /** When the player last did something. */
  readonly activeAt: number;
  readonly page?: PageName;
  /** The start-up show has not run in this window yet. */
  readonly isShowDue: boolean;
  readonly work?: WorkView;

  readonly currentGame?: Play;
  /** The mode on show, such as a review. The current game waits behind it. */
  readonly activeMode?: ActiveMode;
  /** The mode whose game the active mode looks back at, such as a puzzle behind its review. */
  readonly modeBehind?: ActiveMode;
  /** The other games under way: those set aside here, and those of other windows. */
  readonly waitingGames: readonly Attempt[];
  /** Wins that the player left before their deal's par was known, which their medals need. */
  readonly awaitingPar: readonly Play[];
  /** The ids of results that cannot be analysed for practice, since their moves are not stored here. */
  readonly withoutMoves: readonly string[];
  /** The game that the player has asked for next. */
  readonly request?: DealRequest & { readonly serial: number };
  readonly upcoming?: UpcomingDeal;
  /** A new deal that has not been added to the previous deals yet. */
  readonly unlisted?: DealtGame;

  readonly change: Change;
  readonly notice?: Notice;
  /** How many of the board's moves have been handled, so that the board can tell when it has caught up. */
  readonly answered: number;
  /** What the latest event must store. The table carries these out. */
  readonly writes: readonly Write[];
}

/** While the tab is `opening`, the clock, the coaching and the list of deals wait, so that the board is drawn first. */
export type TabState = 'closed' | 'opening' | 'hidden' | 'visible';
export type PageName = 'show' | 'instructions' | 'choose' | 'scores' | 'statistics';

export type DealRequest =
  | { readonly kind: 'shuffle'; readonly shuffle: Shuffle; readonly strict?: boolean }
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

/** The next shuffled deal and its par, worked out in advance so that New Game need not wait. */
export interface UpcomingDeal {
  readonly shuffle: Shuffle;
  /** Null if the search found no deal as asked for. It is then not repeated. */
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
    withoutMoves: [],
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
