import { Disposable, type WebviewView, commands } from 'vscode';
import { setContextKey } from './contextKeys';
import type { Frame, FrameListener } from './frame';
import { VIEW_ID } from './tabs';

/** The board in a view, which starts in the panel and can be dragged to either side bar. */
export class BoardView implements Frame {
  private view?: WebviewView;
  private listeners?: Disposable;
  /** The editor has been asked for the view, and has not yet handed it over. */
  private isOpening = false;
  /** Set while `close` runs. `returned` is the view that the editor has opened again by itself. */
  private closing?: { returned?: WebviewView };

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
    const closing: typeof this.closing = (this.closing = {});
    this.release();
    await setContextKey('viewClosing', 'anywhere');
    await setContextKey('viewClosing', false);
    // The editor answers in order, so any view that it has opened again arrives before this answer.
    await commands.executeCommand('noop');
    if (closing.returned) await dismiss(closing.returned);
    this.closing = undefined;
  }

  /** True for a view that only came back because it was being closed. It must not get the game. */
  intercepts(view: WebviewView): boolean {
    if (!this.closing || this.isOpening) return false;
    this.closing.returned = view;
    return true;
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
 * A closed view comes straight back when nothing takes its place. Either it is all that the secondary side bar holds,
 * and that bar is closed, or it is a section among others, as in the Explorer, and that section is hidden.
 */
async function dismiss(view: WebviewView): Promise<void> {
  let isInSecondarySideBar = false;
  view.onDidDispose(() => (isInSecondarySideBar = true));
  // No API tells where a view is. With this value, the `when` clause removes the view only from that bar.
  await setContextKey('viewClosing', 'secondarySideBar');
  await commands.executeCommand(isInSecondarySideBar ? 'workbench.action.closeAuxiliaryBar' : `${VIEW_ID}.removeView`);
  await setContextKey('viewClosing', false);
}
