import type { QuickPickItem, QuickPickOptions } from 'vscode';
import type { Command } from '../../commands';
import type { Rules } from '../../engine/rules';
import type { Target } from '../../engine/target';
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
  /** The game that the next deal is of. */
  readonly rules: Rules;
  readonly moment: Moment;
  /** The player's own game, whatever stands in front of it. */
  readonly attempt: Attempt | undefined;
  /** What is on the table. `dealt` is what the board draws, and `toSave` has the main line that a file should. */
  readonly shown: { readonly playsItself: boolean; readonly dealt: DealtGame; readonly toSave: DealtGame } | undefined;
  /** The player's game stands in a position that is proved lost. */
  readonly isLost: boolean;

  showRecords(section: 'scores' | 'statistics'): void;
  /** Opens the tab on a new attempt, after asking about one under way. False if the player declined. */
  play(dealt: DealtGame): Promise<boolean>;
  /** Shows a text's game at the position that it reaches: in a review if it has notes or branches. */
  import(dealt: DealtGame): Promise<unknown>;
  /** As `play`, but a game under way is set aside. */
  challenge(dealt: DealtGame, target: Target | undefined): Promise<boolean>;
  /** Opens the review of a game, with the notes and branches that are stored for it. */
  review(game: PlayedGame): Promise<void>;
  /** The game last won or given up. */
  lastFinished(): Promise<EndedAttempt | undefined>;
  /** `FreeCell #617: won in 91 moves (par 84), 14,109 points, 3:07` */
  resultLine(attempt: EndedAttempt): Promise<string>;

  /** Says something on the board, or in a notification if that is not on show. */
  tell(text: string): void;
  /** With a `stake`, a stray Enter cannot agree. */
  confirm(question: string, detail: string, button: string, stake?: 'game' | 'records'): Promise<boolean>;
  pick<Item extends QuickPickItem>(items: readonly Item[], options: QuickPickOptions): Promise<Item | undefined>;
  /** Every other input box, picker or file dialog is shown through this, which keeps the keys with the board. */
  prompt<Answer>(show: () => Thenable<Answer>): Promise<Answer>;
}
