import type { QuickPickItem, QuickPickOptions } from 'vscode';
import type { Command } from '../../commands';
import type { Rules } from '../../engine/rules';
import type { Preferences } from '../../preferences';
import type { Attempt, DealtGame, EndedAttempt, Moment } from '../model/attempt';
import type { Records } from '../model/records';
import type { Store } from '../storage';

export type Handler = (argument: unknown) => unknown;
export type Handlers<Names extends Command> = Readonly<Record<Names, Handler>>;

/** A game whose played line ends at its cursor. The id is its attempt's, or its stored review's. */
export type PlayedGame = DealtGame & { readonly id: string };

/** What commands may know of the table, and ask of it. */
export interface Host {
  readonly preferences: Preferences;
  readonly records: Records;
  readonly store: Store;
  /** The rules of the next deal. */
  readonly rules: Rules;
  readonly moment: Moment;
  /** The player's own game, also while a demo, a review or an exercise is on the board. */
  readonly attempt: Attempt | undefined;
  /** What is on the table. `dealt` is what the board draws, and `toSave` is what Copy Game writes. */
  readonly shown: { readonly playsItself: boolean; readonly dealt: DealtGame; readonly toSave: DealtGame } | undefined;
  /** The player's game stands in a position that is proved lost. */
  readonly isLost: boolean;

  showRecords(section: 'scores' | 'statistics'): void;
  /** Opens the tab on a new attempt, after asking about one under way. False if the player declined. */
  play(dealt: DealtGame): Promise<boolean>;
  /** Opens the review of a game, with the notes and branches that are stored for it. */
  review(game: PlayedGame): Promise<void>;
  /** The game last won or given up. */
  lastFinished(): Promise<EndedAttempt | undefined>;
  /** The line that Copy Result puts on the clipboard. */
  resultLine(attempt: EndedAttempt): Promise<string>;

  /** Says something on the board, or in a notification if that is not on show. */
  tell(text: string): void;
  /** `stake` names what agreeing would lose. Enter then offers to save a copy of it, and does not agree. */
  confirm(question: string, detail: string, button: string, stake?: 'game' | 'records'): Promise<boolean>;
  pick<Item extends QuickPickItem>(items: readonly Item[], options: QuickPickOptions): Promise<Item | undefined>;
  /** Every other input box, picker or file dialog is shown through this, which returns the focus to the board. */
  prompt<Answer>(show: () => Thenable<Answer>): Promise<Answer>;
}
