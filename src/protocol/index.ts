import type { Command } from '../commands';
import type { Position } from '../engine/position';
import type { Rules } from '../engine/rules';
import type { Verdict } from '../engine/solver/answer';
import type { Preferences } from '../preferences';
import type { Change, MoveIntent, Notice, Pointer } from './moves';
import type { Medal, RecordsView } from './records';
import type { StudyIntent, StudyView } from './study';

/** From the webview to the host. */
export type Intent =
  | MoveIntent
  | StudyIntent
  /** `localTime` is the player's wall clock: `Date.now()` moved by their time zone's offset. */
  | { readonly type: 'ready'; readonly localTime: number }
  | { readonly type: 'focus'; readonly focused: boolean; readonly localTime: number }
  /** These enclose the editor's handling of a key that names a pile, and then the move that the key completes. */
  | { readonly type: 'keyDown' | 'keyDone' }
  /** `back` leaves a demo or a study, and `playOn` starts to play from its position. */
  | { readonly type: 'escape' | 'back' | 'playOn' | 'closePage' }
  | { readonly type: 'command'; readonly command: Command }
  /** `game` is the name of its rules. */
  | { readonly type: 'deal'; readonly game: string; readonly deal: string }
  | { readonly type: 'daily'; readonly game: string; readonly date: string };

/** From the host to the webview. */
export type Update =
  /** Only the parts that have changed. Null takes a part away. */
  | { readonly type: 'view'; readonly parts: Partial<View> }
  /** The key of the latest `keyDown` ran a command, so it neither picks up nor moves a card. */
  | { readonly type: 'keyTaken' }
  /** The board answers with `focus`. */
  | { readonly type: 'askFocus' }
  /** The editor's keybindings for the board have come into force, or gone out of it. */
  | { readonly type: 'keysLive'; readonly live: boolean };

export interface View {
  readonly preferences: Preferences;
  /** Null until the first cards are dealt. */
  readonly snapshot: Snapshot | null;
  readonly clock: ClockView;
  readonly page: Page | null;
  readonly study: StudyView | null;
  /** The id of the player's attempt. The tab keeps it as `{ attempt }` in its state, to come back to after a reload. */
  readonly attempt: string | null;
}

export type Page =
  | { readonly kind: 'show' | 'instructions' }
  | { readonly kind: 'records'; readonly section: 'scores' | 'statistics'; readonly records: RecordsView };

/** The time played so far. While it is running, the webview counts on from here. */
export interface ClockView {
  readonly milliseconds: number;
  readonly running: boolean;
}

export interface Snapshot {
  readonly rules: Rules;
  readonly deal: string;
  /** The date whose daily deal this is. */
  readonly daily?: string;
  readonly position: Position;
  readonly moves: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly assisted: boolean;
  readonly mode: Mode;
  readonly change: Change;
  readonly notice?: Notice;
  /** What the host is waiting for, such as `Looking for a winnable deal…`. */
  readonly waiting?: string;
  readonly par?: ParView;
  readonly outlook?: Verdict | 'thinking' | 'failed';
  readonly difficulty?: Difficulty;
  /** The player's fewest moves for this deal, and what their wins of it have earned. */
  readonly best?: { readonly moves: number; readonly medal: Medal };
  /** The player has finished no game yet. */
  readonly isNewcomer: boolean;
  /** A hint, or in a study the moves to compare. */
  readonly pointers: readonly Pointer[];
  /** The turn that led to this position, from where its lead card lay. */
  readonly lastMove?: Pointer;
  /** How many move intents have been answered since `ready`. */
  readonly answered: number;
}

export type Mode =
  | { readonly kind: 'play'; readonly win?: WinView }
  | { readonly kind: 'demo'; readonly stopped: boolean }
  | { readonly kind: 'study' };

export type ParView =
  | { readonly kind: 'thinking' | 'unwinnable' | 'unknown' | 'failed' }
  | { readonly kind: 'known' | 'proved'; readonly moves: number };

export interface Difficulty {
  readonly band: 'easy' | 'medium' | 'hard';
  /** `It can be won with 2 depots, but not with 1` */
  readonly reason: string;
}

export interface WinView {
  readonly milliseconds: number;
  /** False for a win that was imported or watched, or is no better than an earlier one of the same attempt. */
  readonly counted: boolean;
  /** 1 to 10 in the high scores. */
  readonly place?: number;
  /** Absent while statistics are off. */
  readonly streak?: number;
  /** Absent while par is still being worked out, and for an assisted win. */
  readonly medal?: Medal;
  /** The par that this win bettered. */
  readonly beatenPar?: number;
}
