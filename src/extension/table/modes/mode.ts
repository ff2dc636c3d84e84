// What a mode is. It sees its own state and the context, and asks for anything else with an effect.
import type { GenericSchema } from 'valibot';
import type { SharedPuzzle } from '../../../engine/formats/resultLine';
import type { Rules } from '../../../engine/rules';
import type { Preferences } from '../../../preferences';
import type { PanelView, Snapshot } from '../../../protocol';
import type { MoveIntent, Notice } from '../../../protocol/moves';
import type { Book } from '../../analysis/book';
import type { Job } from '../../analysis/job';
import type { Attempt, AttemptTraits, DealtGame, Moment } from '../../model/attempt';
import type { Narration } from '../../model/narration';
import type { Par } from '../../model/par';
import type { PlayFact, Records } from '../../model/records';
import type { Store } from '../../storage';

export interface Mode<State, Event, Opening> {
  readonly traits?: Traits;
  open(opening: Opening, context: Context): Step<State>;
  /** If the mode is asked for while it is on show, it gets this event and does not start again. */
  readonly toggle?: Event;
  reduce(state: State, event: Event | CardEvent, context: Context): Step<State>;
  /** They run while the mode is on show and the board is visible. */
  jobs(state: State, context: Context): Job<Event>[];
  board(state: State, context: Context): Board;
  /** What the mode's panel in the webview draws. */
  panel?(state: State, context: Context): PanelView;
  /** The events that the panel may post. */
  readonly intents?: GenericSchema<unknown, Event>;
  /** Stores what an event has changed. */
  save?(before: State, state: State, store: Store): void;
  /** A text that the tab keeps, to open the mode again after a reload. */
  readonly bookmark?: {
    write(state: State): string | undefined;
    read(store: Store, text: string): Promise<Opening | undefined>;
  };
  /** What Copy Game and Save Game write, if that is not the game on the board. */
  gameToSave?(state: State): DealtGame;
  /** The puzzle on show, whose line Copy Result then copies. */
  puzzleToShare?(state: State, records: Records): SharedPuzzle | undefined;
  /** A finished game of the mode's own, which Review Game then opens. */
  gameToReview?(state: State): DealtGame | undefined;
}

export interface Traits {
  /** The computer moves the cards and the player watches. A hint or a copy then means the player's own game. */
  readonly playsItself?: boolean;
  /** It can look back at another mode's `gameToReview`. Escape then returns to that mode. */
  readonly looksBack?: boolean;
}

export interface Context {
  readonly moment: Moment;
  /** For new ids and shuffles. It differs between windows, and changes after every move or notice. */
  readonly seed: string;
  readonly preferences: Preferences;
  readonly records: Records;
  /** The rules of the next deal. */
  readonly rules: Rules;
  /** The other games under way: those set aside here, and those of other windows. */
  readonly waitingGames: readonly Attempt[];
  /** The player's own game, and what the solver has found for its deal. */
  readonly ownGame?: { readonly attempt: Attempt; readonly book: Book };
}

/** What the player does to the cards, whichever mode is on show. */
export type CardEvent =
  | { readonly type: 'move'; readonly intent: MoveIntent }
  | { readonly type: 'undo' | 'redo' | 'restart' | 'sendAllHome' | 'hint' | 'backToWinnable' | 'escape' };

/** A mode's next state, and what comes with it. */
export interface Step<State> {
  readonly state: State;
  /** The cards have moved. This also clears the last notice. */
  readonly narration?: Narration;
  /** Null clears the last notice. */
  readonly notice?: Omit<Notice, 'serial'> | null;
  readonly effects?: readonly Effect[];
}

export type Effect =
  /** Back to the player's own game. */
  | { readonly kind: 'leave' }
  /** Leaves the mode for a game of the player's own, which sets aside one that is under way. */
  | { readonly kind: 'play'; readonly dealt: DealtGame; readonly traits?: AttemptTraits }
  /** Leaves the mode for a pasted game, as Paste Game does. */
  | { readonly kind: 'import'; readonly dealt: DealtGame }
  /** The player has seen the solver's moves for this deal. */
  | { readonly kind: 'helped'; readonly dealt: DealtGame }
  /** A win of this deal, which may better its par. */
  | { readonly kind: 'par'; readonly dealt: DealtGame; readonly par: Par }
  | { readonly kind: 'record'; readonly fact: PlayFact };

/** A mode's part of the snapshot. */
export interface Board extends Partial<Omit<Snapshot, 'mode' | 'deal' | 'position' | 'rules' | 'moves'>> {
  readonly dealt: DealtGame;
  /** Without it, the snapshot names only the mode's kind. */
  readonly mode?: Snapshot['mode'];
}

export function say<State>(state: State, text: string): Step<State> {
  return { state, notice: { text, tone: 'plain' } };
}

export function refuse<State>(state: State, text: string): Step<State> {
  return { state, notice: { text, tone: 'refusal' } };
}

export function leave<State>(state: State): Step<State> {
  return { state, effects: [{ kind: 'leave' }] };
}

/** Runs `next` on the state of `first`, and combines the two steps. */
export function andThen<State>(first: Step<State>, next: (state: State) => Step<State>): Step<State> {
  const second = next(first.state);
  return {
    state: second.state,
    narration: second.narration ?? first.narration,
    notice: second.narration || second.notice !== undefined ? second.notice : first.notice,
    effects: [...(first.effects ?? []), ...(second.effects ?? [])],
  };
}
