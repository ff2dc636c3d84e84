import type { Command } from '../commands';
import type { Card } from '../engine/card';
import type { Move } from '../engine/move';
import type { Position } from '../engine/position';
import type { Rules } from '../engine/rules';
import type { Verdict } from '../engine/solver/answer';
import type { Target } from '../engine/target';
import type { Preferences } from '../preferences';
import type { Counting } from './counting';
import type { Change, MoveIntent, Notice, Pointer } from './moves';
import type { Patches } from './patch';
import type { Medal, RecordsView } from './records';

/** From the webview to the host. */
export type Intent =
  | MoveIntent
  | ModeIntent
  /** `localTime` is the player's wall clock: `Date.now()` moved by their time zone's offset. */
  | { readonly type: 'ready'; readonly localTime: number }
  | {
      readonly type: 'focus';
      readonly focused: boolean;
      readonly inField?: boolean;
      readonly question?: number;
      readonly localTime: number;
    }
  /** Sent before and after the editor handles a pile's key. If a command runs in between, the key was not a move. */
  | { readonly type: 'keyDown' | 'keyDone' }
  /** `back` leaves a demo, a review or an exercise, and `playOn` starts to play from its position. */
  | { readonly type: 'escape' | 'back' | 'playOn' | 'closePage' }
  | { readonly type: 'command'; readonly command: Command }
  /** The answers to `View.work`. */
  | { readonly type: 'backToWork' | 'dismissWork' }
  /** Declines `Snapshot.offersLessons`. */
  | { readonly type: 'declineLessons' }
  /** From the page that chooses what to play. `game` is the name of its rules. */
  | { readonly type: 'choose'; readonly game: string; readonly choice: Choice }
  /** `game` is the name of its rules. */
  | { readonly type: 'deal'; readonly game: string; readonly deal: string }
  | { readonly type: 'daily'; readonly game: string; readonly date: string };

/** A message from a mode's panel. The mode checks `event` against its own schema. */
export interface ModeIntent {
  readonly type: 'inMode';
  readonly kind: string;
  readonly event: unknown;
}

/** What a mode's panel draws. The mode's two folders share its exact type, in a file of `src/protocol`. */
export type PanelView = object;

/** A shuffle also makes the game, its size and the difficulty the settings. Lessons and puzzles are commands. */
export type Choice =
  | { readonly kind: 'shuffle' | 'strict'; readonly difficulty: Preferences['difficulty'] }
  | { readonly kind: 'daily' }
  | { readonly kind: 'deal'; readonly deal: string };

/** From the host to the webview. */
export type Update =
  /** Only the parts that have changed. Null removes a part. */
  | { readonly type: 'view'; readonly parts: Partial<View>; readonly patches?: Patches }
  /** The key of the latest `keyDown` ran a command, so it neither picks up nor moves a card. */
  | { readonly type: 'keyTaken' }
  /** The board answers with `focus`. The number tells that answer from an earlier report still in transit. */
  | { readonly type: 'askFocus'; readonly question: number }
  /** The editor's keybindings for the board have been turned on or off. */
  | { readonly type: 'keysLive'; readonly live: boolean };

export interface View {
  readonly preferences: Preferences;
  /** Null until the first cards are dealt. */
  readonly snapshot: Snapshot | null;
  readonly clock: ClockView;
  readonly page: Page | null;
  /** The panel of the mode that the snapshot names. */
  readonly panel: PanelView | null;
  /** The tab keeps this in its state, to open the mode again after a reload. */
  readonly bookmark: { readonly mode: string; readonly text: string } | null;
  /** The id of the player's attempt. The tab keeps it as `{ attempt }` in its state, to come back to after a reload. */
  readonly attempt: string | null;
  readonly work: WorkView | null;
}

/** A task or a long terminal command that ended while the game was open. */
export interface WorkView {
  /** The task's name, or the command's program. */
  readonly name: string;
  readonly outcome: 'succeeded' | 'failed' | 'ended';
}

export type Page =
  | { readonly kind: 'show' | 'instructions' }
  | { readonly kind: 'choose'; readonly choices: ChoicesView }
  | { readonly kind: 'records'; readonly section: 'scores' | 'statistics'; readonly records: RecordsView };

export interface ChoicesView {
  /** The game that New Game would deal. */
  readonly rules: Rules;
  /** By the name of a game that has been played. Any other has no streak, and its daily deal is open. */
  readonly games: Readonly<Record<string, GameProgress>>;
  /** A try that failed, was hinted or was skipped is `failed`. */
  readonly dailyPuzzle: 'open' | 'solved' | 'failed';
  readonly lessons: { readonly done: number; readonly count: number };
  /** There are previous deals, for the command `replayDeal`. */
  readonly canReplay: boolean;
}

export interface GameProgress {
  readonly isDailyOpen: boolean;
  readonly dailyRun: number;
  readonly strict: Streak;
}

interface Streak {
  readonly streak: number;
  readonly best: number;
}

/** The time played so far. While it is running, the webview counts on from here. */
export interface ClockView {
  readonly milliseconds: number;
  readonly running: boolean;
}

export interface Snapshot<Mode extends ModeView = ModeView> {
  readonly rules: Rules;
  readonly deal: string;
  /** The date whose daily deal this is. */
  readonly daily?: string;
  readonly position: Position;
  readonly moves: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Only for the player's own game. */
  readonly counting?: Counting;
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
  /** A hint, or in a review the moves to compare. */
  readonly pointers: readonly Pointer[];
  /** What the coach says of this position for as long as it is on show: a hint's aim, or why it is lost. */
  readonly reason?: string;
  /** The cards that the coach's words are about. `chief` is the one that matters most. */
  readonly marks?: { readonly tone: 'aim' | 'lost'; readonly cards: readonly Card[]; readonly chief?: Card };
  /** Single-card moves from this position that the board can preview: those that reach an aim. */
  readonly plan?: readonly Move[];
  readonly challenge?: Target;
  /** The deal of the player's game that waits behind this one. The intent `back` returns to it. */
  readonly setAside?: string;
  /** Today's daily deal of this game is not yet won, and is not on the table. */
  readonly isDailyOpen?: boolean;
  /** A newcomer is offered the lessons, until they take them, decline or finish a game. */
  readonly offersLessons?: boolean;
  /** The turn that led to this position, from where its lead card lay. */
  readonly lastMove?: Pointer;
  /** How many move intents have been answered since `ready`. */
  readonly answered: number;
}

/** Names the mode on show. A mode may add to this, in its own file of `src/protocol`. */
export interface ModeView {
  readonly kind: string;
}

export type ParView =
  | { readonly kind: 'thinking' | 'unwinnable' | 'unknown' | 'failed' }
  /** The length of a first winning line, while the solver looks for a shorter one. It earns no medal. */
  | { readonly kind: 'provisional'; readonly estimate: number }
  | { readonly kind: 'known' | 'proved'; readonly moves: number };

export interface Difficulty {
  readonly band: 'easy' | 'medium' | 'hard';
  /** `This is an estimate: a simulated player won 83 of 100 tries.` */
  readonly reason: string;
}
