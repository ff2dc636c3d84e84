import { Disposable, type WebviewView, commands } from 'vscode';
import { type Frame, type FrameListener, eventually } from './frame';
import { VIEW_ID } from './tabs';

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

  /** As the player's own Hide in the view's menu, which acts only on a view that is in sight. */
  async close(): Promise<void> {
    const { view } = this;
    if (!view) return;
    const isInSight = view.visible;
    this.release();
    if (!isInSight) await commands.executeCommand(`${VIEW_ID}.focus`, { preserveFocus: true });
    await commands.executeCommand(`${VIEW_ID}.removeView`);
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
