import { Disposable, type WebviewView, commands } from 'vscode';
import { setContextKey } from './contextKeys';
import type { Frame, FrameListener } from './frame';
import { VIEW_ID } from './tabs';

/** The board in a view, which starts in the panel and can be dragged to either side bar. */
export class BoardView implements Frame {
  private view?: WebviewView;
  private listeners?: Disposable;
  /** VS Code has been asked for the view, and has not yet handed it over. */
  private isOpening = false;
  private isClosing = false;

  constructor(private readonly listener: FrameListener) {}

  get isOpen(): boolean {
    return this.view !== undefined || this.isOpening;
  }

  get isVisible(): boolean {
    return this.view?.visible ?? this.isOpening;
  }

  get isInFront(): boolean {
    return this.isVisible;
  }

  show(): void {
    this.open(false);
  }

  showBeside(): void {
    if (!this.isVisible) this.open(true);
  }

  /**
   * No API closes a view, so its `when` clause is made false for a moment. Its part of the window then shows something
   * else, such as the terminal or Chat.
   */
  async close(): Promise<void> {
    if (!this.view) return;
    this.isClosing = true;
    this.release();
    await setContextKey('viewClosing', true);
    if (await isSecondarySideBarEmpty()) await commands.executeCommand('workbench.action.closeAuxiliaryBar');
    await setContextKey('viewClosing', false);
    // VS Code answers in order, so a view that it opens again by itself arrives before this answer.
    await commands.executeCommand('noop');
    this.isClosing = false;
  }

  /** If the player has dragged the view among other sections, as in the Explorer, VS Code reopens it during `close`. */
  get isReopeningByItself(): boolean {
    return this.isClosing && !this.isOpening;
  }

  /** Hides the view's section, as Hide in its context menu does. */
  hideSection(): void {
    void commands.executeCommand(`${VIEW_ID}.removeView`);
  }

  adopt(view: WebviewView): void {
    this.listeners?.dispose();
    this.view = view;
    this.isOpening = false;
    this.listener.opened(view.webview);
    this.listeners = Disposable.from(
      view.onDidChangeVisibility(() => this.listener.changed()),
      view.onDidDispose(() => this.release()),
    );
    this.listener.changed();
  }

  private open(preserveFocus: boolean): void {
    if (this.view) return this.view.show(preserveFocus);
    this.isOpening = true;
    void commands.executeCommand(`${VIEW_ID}.focus`, { preserveFocus });
    this.listener.changed();
  }

  private release(): void {
    this.listeners?.dispose();
    this.view = undefined;
    this.listener.changed();
  }
}

/**
 * Whether the bar is left on our container, or on Chat while Chat is turned off. No API reads a context key, so
 * package.json has a view that is never shown, with this question as its `when` clause. VS Code has that view's
 * commands only while the clause holds.
 */
async function isSecondarySideBarEmpty(): Promise<boolean> {
  return (await commands.getCommands()).includes('freecell.emptyBar.removeView');
}
