import { Disposable, TextEditorSelectionChangeKind, commands, window } from 'vscode';
import type { BoardFocus } from './boardFocus';
import type { Frame } from './frame';

const RETRIES = 2;

/** Where the board is now. */
export interface BoardPlace {
  readonly frame: Frame;
  readonly isView: boolean;
}

/**
 * Keeps the keyboard focus on the board through a command and its prompts.
 *
 * When the palette, a menu or a prompt closes, VS Code focuses the active editor. That is the board if it is in a
 * tab. If it is in a view, that is the player's code, where the next typed move would be saved into a file. No API
 * tells where the focus was before the palette opened, so we assume that it was on the view, unless the player has been
 * seen to work elsewhere since the view last had it.
 */
export class FocusKeeper {
  private isPlayerAway = true;
  private watchers?: Disposable;
  private openPrompts = 0;

  constructor(
    private readonly focus: BoardFocus,
    private readonly place: BoardPlace,
  ) {}

  /** Call this whenever the board's focus or visibility has changed. Nothing listens while it is out of sight. */
  update(): void {
    const isNeeded = this.place.isView && this.place.frame.isVisible;
    if (this.focus.isHeld || !isNeeded) this.isPlayerAway = !isNeeded;
    if (isNeeded) this.watchers ??= watchForWork(() => (this.isPlayerAway = !this.focus.isHeld));
    else this.watchers = void this.watchers?.dispose();
  }

  /** Takes the focus back from the palette or menu that ran a command. */
  commandStarted(isFromTabMenu: boolean): void {
    // The tab's menu leaves the focus on the frame around the board, where no key reaches the game.
    if (isFromTabMenu || this.place.isView) this.takeBack();
  }

  /** Shows a prompt. If the board had the focus, it gets it back afterwards, however the prompt ends. */
  async prompt<Answer>(show: () => Thenable<Answer>): Promise<Answer> {
    this.openPrompts++;
    try {
      // A focus that is still on its way to the board would dismiss the prompt.
      if (this.place.frame.isInFront) await this.focus.settled();
      // A prompt gives the focus back to where it came from, unless that is a webview. Keys that are typed before we
      // have taken it back then go to the status bar, which ignores them, and not into the code.
      if (this.place.isView && this.shouldHaveFocus) await commands.executeCommand('workbench.action.focusStatusBar');
      return await show();
    } finally {
      this.openPrompts--;
      this.takeBack();
    }
  }

  /** VS Code drops a request to focus a webview if it notices the last blur late, so this checks and retries. */
  private takeBack(): void {
    const attempt = async (triesLeft: number): Promise<void> => {
      // Focusing a board that has the focus would lose the keystrokes typed meanwhile.
      if (!this.shouldHaveFocus || this.focus.isHeld || this.openPrompts > 0) return;
      this.place.frame.show();
      if (!(await this.focus.settled()) && triesLeft > 0) await attempt(triesLeft - 1);
    };
    void attempt(RETRIES);
  }

  private get shouldHaveFocus(): boolean {
    const { frame, isView } = this.place;
    return frame.isInFront && !(isView && this.isPlayerAway);
  }
}

/** The signs that the player works in an editor or a terminal. */
function watchForWork(listener: () => void): Disposable {
  const { Keyboard, Mouse } = TextEditorSelectionChangeKind;
  return Disposable.from(
    window.onDidChangeTextEditorSelection(({ kind }) => (kind === Keyboard || kind === Mouse) && listener()),
    window.tabGroups.onDidChangeTabs(({ opened }) => opened.length > 0 && listener()),
    window.onDidChangeActiveTextEditor(listener),
    window.onDidChangeActiveTerminal(listener),
  );
}
