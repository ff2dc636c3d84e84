import { Disposable, Uri, ViewColumn, type WebviewOptions, type WebviewPanel, window } from 'vscode';
import type { Intent, Update } from '../../protocol';
import type { TabState } from '../table/state';
import { BoardFocus } from './boardFocus';
import { setContextKey } from './contextKeys';
import { parseIntent } from './intents';
import { VIEW_TYPE, boardTabs } from './tabs';

/** Built into the bundle: a page that is set a moment late makes the editor load an empty one first. */
declare const BOARD_PAGE: string;

export interface PanelListener {
  intent(intent: Intent): void;
  tabChanged(state: TabState): void;
}

/** The one game tab. */
export class Panel {
  private panel?: WebviewPanel;
  private listeners?: Disposable;
  private ready = false;
  private readonly focus = new BoardFocus(() => {
    if (this.ready) this.post({ type: 'askFocus' });
    return this.ready;
  });

  constructor(
    private readonly root: Uri,
    private readonly listener: PanelListener,
  ) {}

  reveal(): void {
    if (!this.panel) this.create(ViewColumn.Active, false);
    else if (this.panel.active) this.refocus();
    else this.panel.reveal();
  }

  /** The active editor keeps the focus. A hidden tab is replaced, since one that is moved becomes a preview tab. */
  revealBeside(): void {
    if (this.panel?.visible) return;
    this.release();
    this.create(ViewColumn.Beside, true);
  }

  /** Puts a live board in the place of a tab that has no panel. */
  replaceOrphan(): void {
    const group = boardTabs().find(({ isActive }) => isActive)?.group;
    if (group && !this.panel) this.create(group.viewColumn, !group.isActive);
  }

  /** A closed dialog does not always hand the keyboard back. Focusing a board that has it would drop keys. */
  refocus(): void {
    if (this.panel?.active && !this.focus.isHeld) this.panel.reveal();
  }

  async focusSettled(): Promise<void> {
    if (this.panel?.active) await this.focus.settled();
  }

  /** Takes over a tab that the editor has restored, once `prepare` has put its game on the table. */
  async restore(panel: WebviewPanel, prepare?: () => Promise<unknown>): Promise<void> {
    if (!this.panel) await prepare?.();
    if (this.panel) return void panel.dispose();
    panel.webview.options = this.webviewOptions();
    this.adopt(panel);
  }

  close(): void {
    this.panel?.dispose();
  }

  /** The editor holds early messages until the page loads, which saves a round trip but is not promised. */
  post(update: Update): void {
    void this.panel?.webview.postMessage(update);
  }

  /** A game tab can be left without a panel by a reload or a restart of the host. The new one replaces it. */
  private create(viewColumn: ViewColumn, preserveFocus: boolean): void {
    const dormant = boardTabs();
    // A hidden board keeps its page, so that coming back to it is instant. Closing the tab frees it.
    const options = { ...this.webviewOptions(), retainContextWhenHidden: true };
    this.adopt(window.createWebviewPanel(VIEW_TYPE, 'FreeCell', { viewColumn, preserveFocus }, options));
    // A tab that was closed a moment ago may still be listed, and closing it again fails harmlessly.
    if (dormant.length > 0) window.tabGroups.close(dormant, true).then(undefined, () => undefined);
  }

  private webviewOptions(): WebviewOptions {
    return { enableScripts: true, localResourceRoots: [Uri.joinPath(this.root, 'dist/courts')] };
  }

  private adopt(panel: WebviewPanel): void {
    this.panel = panel;
    const { webview } = panel;
    const courts = webview.asWebviewUri(Uri.joinPath(this.root, 'dist/courts')).toString();
    webview.html = BOARD_PAGE.replace('{{cspSource}}', () => webview.cspSource).replace('{{courts}}', () => courts);
    panel.iconPath = Uri.joinPath(this.root, 'media/tab.svg');
    this.listeners = Disposable.from(
      webview.onDidReceiveMessage((message: unknown) => this.receive(message)),
      panel.onDidChangeViewState(() => this.reportState()),
      panel.onDidDispose(() => {
        this.release();
        this.reportState();
      }),
    );
    this.reportState();
  }

  private release(): void {
    this.listeners?.dispose();
    this.panel = undefined;
    this.ready = false;
    this.setFocused(false);
  }

  private reportState(): void {
    const { panel, ready } = this;
    void setContextKey('open', panel !== undefined);
    this.listener.tabChanged(!panel ? 'closed' : !panel.visible ? 'hidden' : ready ? 'visible' : 'opening');
    this.reportKeys();
  }

  private receive(message: unknown): void {
    const intent = parseIntent(message);
    if (!intent) return;
    if (intent.type === 'focus') this.setFocused(intent.focused);
    this.listener.intent(intent);
    if (intent.type !== 'ready') return;
    this.ready = true;
    this.reportState();
  }

  private setFocused(focused: boolean): void {
    this.focus.report(focused);
    this.reportKeys();
  }

  /** The keybindings need the tab to be active and the context key to have arrived, both a moment after the focus. */
  private reportKeys(): void {
    const focused = this.focus.isHeld;
    void setContextKey('boardFocused', focused).then(() => {
      if (focused === this.focus.isHeld) this.post({ type: 'keysLive', live: focused && this.panel?.active === true });
    });
  }
}
