import type { NodeId } from '../../engine/game';
import type { Position } from '../../engine/position';
import type { Rules } from '../../engine/rules';
import type { Answer, Progress } from '../../engine/solver/answer';
import type { Preferences } from '../../preferences';
import type { Difficulty, WorkView } from '../../protocol';
import type { MoveIntent } from '../../protocol/moves';
import type { Delivery } from '../analysis/dealer';
import type { Attempt, DealtGame } from '../model/attempt';
import type { Par } from '../model/par';
import type { Records } from '../model/records';
import type { PageName, TabState, Wish } from './state';
import type { StudyEvent } from './study';

/** Everything that can happen to the table. */
export type Event = WindowEvent | PlayEvent | DealEvent | CoachEvent | DemoEvent | ModeEvent;

type WindowEvent =
  | { readonly type: 'tab'; readonly tab: TabState }
  | { readonly type: 'ready'; readonly localTime: number }
  | { readonly type: 'focus'; readonly focused: boolean; readonly localTime: number }
  | { readonly type: 'page'; readonly page?: PageName }
  | { readonly type: 'preferences'; readonly preferences: Preferences }
  | { readonly type: 'records'; readonly records: Records }
  | { readonly type: 'workEnded'; readonly work: WorkView }
  | { readonly type: 'say'; readonly text: string }
  /** `moveIgnored` is a move whose key turned out to be a command's. */
  | { readonly type: 'tick' | 'moveIgnored' }
  /** Attempts from storage. The one named by `resume` goes on the table. */
  | { readonly type: 'found'; readonly attempts: readonly Attempt[]; readonly resume?: string }
  | { readonly type: 'resultSafe'; readonly attempt: string };

export type PlayEvent =
  | { readonly type: 'move'; readonly intent: MoveIntent }
  | { readonly type: 'undo' | 'redo' | 'restart' | 'sendAllHome' | 'hint' | 'backToWinnable' }
  | { readonly type: 'lostAt'; readonly node: NodeId | 'winnable' | 'unknown' };

export type DealEvent =
  | { readonly type: 'shuffle'; readonly rules: Rules }
  | { readonly type: 'wish'; readonly wish: Wish }
  | { readonly type: 'import'; readonly dealt: DealtGame }
  | { readonly type: 'wishFailed'; readonly text: string }
  | { readonly type: 'givingUp'; readonly agreed: boolean };

export type CoachEvent =
  /** `deal` is a `dealKey`. `par` is final unless it is only a line that was come upon. */
  | { readonly type: 'par'; readonly deal: string; readonly found: Par | Answer | 'failed' }
  | { readonly type: 'parLine'; readonly deal: string; readonly par: Par }
  | { readonly type: 'graded'; readonly difficulty: Difficulty | null }
  | { readonly type: 'outlook' | 'hintLine'; readonly position: Position; readonly answer: Answer }
  | { readonly type: 'solverFailed'; readonly position: Position }
  | {
      readonly type: 'proof';
      readonly status: 'running' | 'done' | 'cancelled' | 'failed';
      readonly progress?: Progress;
    };

export type DemoEvent =
  | { readonly type: 'toggleDemo'; readonly ownDeals: boolean }
  | { readonly type: 'demoLine'; readonly answer: Answer }
  | { readonly type: 'demoDeal'; readonly rules: Rules; readonly delivery: Delivery }
  | { readonly type: 'demoRested' | 'demoFailed' };

export type ModeEvent =
  | {
      readonly type: 'openStudy';
      readonly dealt: DealtGame;
      readonly par?: Par;
      readonly lesson?: boolean;
      readonly text?: string;
    }
  | { readonly type: 'inStudy'; readonly event: StudyEvent }
  | { readonly type: 'back' | 'playOn' };
