import { Disposable, Uri, ViewColumn, type WebviewPanel, window } from 'vscode';
import { pageOptions } from './boardPage';
import type { Frame, FrameListener } from './frame';
import { VIEW_TYPE, boardTabs } from './tabs';

/** The board in an editor tab. It opens and closes its own tab, and leaves the layout to VS Code. */
export class BoardTab implements Frame {
  private panel?: WebviewPanel;
  private listeners?: Disposable;

  constructor(
    private readonly root: Uri,
    private readonly listener: FrameListener,
  ) {}

  get isOpen(): boolean {
    return this.panel !== undefined;
  }

  get isVisible(): boolean {
    return this.panel?.visible === true;
  }

  get isInFront(): boolean {
    return this.panel?.active === true;
  }

  show(): void {
    const { all, activeTabGroup } = window.tabGroups;
    const front = activeTabGroup.activeTab;
    // A tab without an input is one of VS Code's own pages, such as a walkthrough, which needs its whole width.
    const isCodeOnShow = front?.input !== undefined && !boardTabs().includes(front);
    const wouldCoverCode = isCodeOnShow && all.length === 1;
    if (this.panel && (this.isVisible || !wouldCoverCode)) this.panel.reveal();
    else this.create(isCodeOnShow ? ViewColumn.Beside : ViewColumn.Active, false);
  }

  showBeside(): void {
    if (!this.isVisible) this.create(ViewColumn.Beside, true);
  }

  /** Puts a live board in the place of a tab that has no panel. */
  replaceDeadTab(): void {
    const group = boardTabs().find(({ isActive }) => isActive)?.group;
    if (group && !this.panel) this.create(group.viewColumn, !group.isActive);
  }

  async close(): Promise<void> {
    this.panel?.dispose();
  }

  adopt(panel: WebviewPanel): void {
    this.listeners?.dispose();
    this.panel = panel;
    this.listener.opened(panel.webview);
    panel.iconPath = Uri.joinPath(this.root, 'media/tab.svg');
    this.listeners = Disposable.from(
      panel.onDidChangeViewState(() => this.listener.changed()),
      panel.onDidDispose(() => {
        this.listeners?.dispose();
        this.panel = undefined;
        this.listener.changed();
      }),
    );
    this.listener.changed();
  }

  /** The new tab replaces any other game tab, also one that a reload has left without a panel. */
  private create(viewColumn: ViewColumn, preserveFocus: boolean): void {
    const others = boardTabs();
    const options = { ...pageOptions(this.root), retainContextWhenHidden: true };
    this.adopt(window.createWebviewPanel(VIEW_TYPE, 'FreeCell', { viewColumn, preserveFocus }, options));
    // A tab that was closed a moment ago may still be listed, and closing it again fails harmlessly.
    if (others.length > 0) window.tabGroups.close(others, true).then(undefined, () => undefined);
  }
}
