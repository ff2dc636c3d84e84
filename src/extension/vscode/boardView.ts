import { Disposable, type WebviewView, commands } from 'vscode';
import { setContextKey } from './contextKeys';
import { type Frame, type FrameListener, eventually } from './frame';
import { VIEW_ID } from './tabs';

const RETURN_MILLISECONDS = 500;

/** No API tells where a view has been dragged to, so the key of Show or Hide passes one of these names. */
const CLOSE_COMMANDS = new Map<unknown, string>([
  ['viewInPanel', 'workbench.action.closePanel'],
  ['viewInSideBar', 'workbench.action.closeSidebar'],
  ['viewInSecondarySideBar', 'workbench.action.closeAuxiliaryBar'],
]);

/** The board in a view, which starts in the panel and can be dragged to either side bar. */
export class BoardView implements Frame {
  private view?: WebviewView;
  private listeners?: Disposable;
  /** The editor has been asked for the view, and has not yet handed it over. */
  private isComing = false;
  private closedAt = -Infinity;

  constructor(private readonly listener: FrameListener) {}

  get isOpen(): boolean {
    return this.view !== undefined || this.isComing;
  }

  get isVisible(): boolean {
    return this.view?.visible ?? this.isComing;
  }

  show(): void {
    this.open(false);
  }

  showBeside(): void {
    if (!this.isVisible) this.open(true);
  }

  /** It closes the part of the window that it fills. Where that is not known, it leaves the part to the other views. */
  async hide(from?: unknown): Promise<void> {
    const { view } = this;
    const command = CLOSE_COMMANDS.get(from);
    if (!view?.visible) return;
    if (!command) return this.close();
    await commands.executeCommand(command);
    await eventually(view.onDidChangeVisibility, () => !this.isVisible);
  }

  /** No API closes a view, so it is withdrawn for a moment. Its part of the window then shows something else. */
  async close(): Promise<void> {
    if (!this.view) return;
    this.release();
    this.closedAt = Infinity;
    await setContextKey('viewClosing', true);
    await setContextKey('viewClosing', false);
    this.closedAt = Date.now();
  }

  /** Among other views, as in the Explorer, a closed view comes straight back. There it is hidden, and this is true. */
  turnsAway(): boolean {
    const isUnasked = !this.isComing && Date.now() - this.closedAt < RETURN_MILLISECONDS;
    if (isUnasked) void commands.executeCommand(`${VIEW_ID}.removeView`);
    return isUnasked;
  }

  adopt(view: WebviewView): void {
    this.listeners?.dispose();
    this.view = view;
    this.isComing = false;
    this.listener.opened(view.webview);
    this.listeners = Disposable.from(
      view.onDidChangeVisibility(() => this.listener.changed()),
      view.onDidDispose(() => this.release()),
    );
    this.listener.changed();
  }

  private open(preserveFocus: boolean): void {
    if (this.view) return this.view.show(preserveFocus);
    this.isComing = true;
    void commands.executeCommand(`${VIEW_ID}.focus`, { preserveFocus });
    this.listener.changed();
  }

  private release(): void {
    this.listeners?.dispose();
    this.view = undefined;
    this.listener.changed();
  }
}
