import { Disposable, type WebviewView, commands } from 'vscode';
import { type Frame, type FrameListener, eventually } from './frame';
import { VIEW_ID } from './tabs';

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

  async hide(): Promise<void> {
    const { view } = this;
    if (!view?.visible) return;
    await commands.executeCommand('workbench.view.extension.freecell');
    if (!(await eventually(view.onDidChangeVisibility, () => !this.isVisible, 300))) await this.remove();
  }

  close(): void {
    void this.remove();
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

  /** As the player's own Hide in the view's menu, which acts only on a view that is in sight. */
  private async remove(): Promise<void> {
    const { view } = this;
    if (!view) return;
    const isInSight = view.visible;
    this.release();
    if (!isInSight) await commands.executeCommand(`${VIEW_ID}.focus`, { preserveFocus: true });
    await commands.executeCommand(`${VIEW_ID}.removeView`);
  }

  private release(): void {
    this.listeners?.dispose();
    this.view = undefined;
    this.listener.changed();
  }
}
