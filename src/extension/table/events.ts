import type { Rules } from '../../engine/rules';
import type { Target } from '../../engine/target';
import type { Preferences } from '../../preferences';
import type { WorkView } from '../../protocol';
import type { Attempt, DealtGame } from '../model/attempt';
import type { Records } from '../model/records';
import type { GameAnalysed } from './learning';
import type { CardEvent } from './modes/mode';
import type { ModeEvent, OpenEvent } from './modes';
import type { PlayEvent } from './modes/play';
import type { DealRequest, PageName, TabState, UpcomingDeal } from './state';

/** Everything that can happen to the table. */
export type Event = WindowEvent | CardEvent | DealEvent | RoutedEvent | GameAnalysed;

type WindowEvent =
  | { readonly type: 'tab'; readonly tab: TabState }
  | { readonly type: 'ready'; readonly localTime: number }
  | { readonly type: 'focus'; readonly focused: boolean; readonly localTime: number }
  | { readonly type: 'page'; readonly page?: PageName }
  | { readonly type: 'preferences'; readonly preferences: Preferences }
  | { readonly type: 'records'; readonly records: Records }
  /** Without `work`, the notice about a task is removed. */
  | { readonly type: 'workEnded'; readonly work?: WorkView }
  | { readonly type: 'say'; readonly text: string }
  /** `moveIgnored` is a move whose key turned out to be a command's. */
  | { readonly type: 'tick' | 'moveIgnored' | 'declineLessons' }
  /** Games from storage. If `current` is not the current game, it replaces that game only when `resumes` is true. */
  | {
      readonly type: 'loaded';
      readonly current?: Attempt;
      readonly waiting: readonly Attempt[];
      readonly resumes: boolean;
    };

export type DealEvent =
  | { readonly type: 'newGame' | 'giveUp' }
  | { readonly type: 'nextDeal'; readonly skipsWon?: boolean }
  /** `rules` defaults to the game on the table, and `difficulty` to the setting. */
  | {
      readonly type: 'shuffle';
      readonly rules?: Rules;
      readonly difficulty?: Preferences['difficulty'];
      readonly strict?: boolean;
    }
  | { readonly type: 'dailyDeal'; readonly rules?: Rules; readonly date?: string }
  | { readonly type: 'playDeal' | 'import'; readonly dealt: DealtGame }
  | { readonly type: 'challenge'; readonly dealt: DealtGame; readonly target?: Target }
  /** The remaining events come from the jobs that look for a deal. */
  | { readonly type: 'dealFound'; readonly request: DealRequest }
  | { readonly type: 'dealNotFound'; readonly text: string }
  | { readonly type: 'givingUp'; readonly agreed: boolean }
  | { readonly type: 'upcomingFound'; readonly upcoming: UpcomingDeal };

type RoutedEvent =
  | OpenEvent
  | ModeEvent
  | { readonly type: 'canIWin' }
  /** `deal` is a `dealKey`. Without one, it is the current game's. */
  | { readonly type: 'inPlay'; readonly deal?: string; readonly event: PlayEvent }
  /** `leave` only ends the mode in front. `back` also returns from a daily deal or a challenge to the game set aside. */
  | { readonly type: 'leave' | 'back' | 'playOn' };
