import { TabInputWebview, Uri, ViewColumn, type WebviewOptions, type WebviewPanel, window } from 'vscode';
import type { Intent, Overlay, Update } from '../../protocol';
import { parseIntent } from '../intents';
import type { TabState } from '../session/session';
import { setContextKey } from './contextKeys';
import { VIEW_TYPE } from './viewType';

/** Built into the bundle: a page that is set a moment late makes the editor load an empty one first. */
declare const BOARD_PAGE: string;

export interface PanelListener {
  intent(intent: Intent): void;
  tabChanged(state: TabState): void;
}

const FOCUS_MILLISECONDS = 150;

/** The one game tab. */
export class Panel {
  private panel?: WebviewPanel;
  private ready = false;
  private focused = false;
  private waitingOverlay?: Overlay;
  private readonly awaitingShow: (() => void)[] = [];
  private readonly awaitingFocus: (() => void)[] = [];

  constructor(
    private readonly root: Uri,
    private readonly listener: PanelListener,
  ) {}

  get isVisible(): boolean {
    return this.panel?.visible === true;
  }

  reveal(): void {
    if (this.panel) return this.panel.active ? this.refocus() : this.panel.reveal();
    closeDormantTabs();
    // A hidden board keeps its page, so that coming back to it is instant. Closing the tab frees it.
    const options = { ...this.webviewOptions(), retainContextWhenHidden: true };
    this.adopt(window.createWebviewPanel(VIEW_TYPE, 'FreeCell', ViewColumn.Active, options));
  }

  /** A closed dialog does not always hand the keyboard back. Focusing a board that has it would drop keys. */
  refocus(): void {
    if (this.panel?.active && !this.focused) this.panel.reveal();
  }

  /** The palette returns focus to a webview 50 ms after it closes, which would dismiss a prompt shown just then. */
  async focusReturned(): Promise<void> {
    if (this.focused || !this.panel?.active) return;
    await new Promise<void>((resolve) => {
      this.awaitingFocus.push(resolve);
      setTimeout(resolve, FOCUS_MILLISECONDS);
    });
  }

  /** Waits until a revealed board is on show, or its tab is closed. */
  async shown(): Promise<void> {
    if (this.panel && !(this.isVisible && this.ready))
      await new Promise<void>((resolve) => this.awaitingShow.push(resolve));
  }

  /** Takes over a tab that the editor has restored. */
  restore(panel: WebviewPanel): void {
    if (this.panel) return void panel.dispose();
    panel.webview.options = this.webviewOptions();
    this.adopt(panel);
  }

  close(): void {
    this.panel?.dispose();
  }

  post(update: Update): void {
    // The editor holds early messages until the page loads, which saves a round trip but is not promised.
    if (!this.ready && update.type === 'open' && update.overlay !== 'show') this.waitingOverlay = update.overlay;
    else void this.panel?.webview.postMessage(update);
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
    const listeners = [
      webview.onDidReceiveMessage((message: unknown) => this.receive(message)),
      panel.onDidChangeViewState(() => this.reportState()),
      panel.onDidDispose(() => {
        listeners.forEach((listener) => listener.dispose());
        this.panel = this.waitingOverlay = undefined;
        this.ready = false;
        this.setFocused(false);
        setContextKey('open', false);
        this.reportState();
      }),
    ];
    setContextKey('open', true);
    this.reportState();
  }

  private reportState(): void {
    const state = !this.panel ? 'closed' : !this.isVisible ? 'hidden' : this.ready ? 'visible' : 'opening';
    this.listener.tabChanged(state);
    if (state === 'visible' || state === 'closed') this.awaitingShow.splice(0).forEach((resolve) => resolve());
  }

  private receive(message: unknown): void {
    const intent = parseIntent(message);
    if (!intent) return;
    if (intent.type === 'focus') return this.setFocused(intent.focused);
    this.listener.intent(intent);
    if (intent.type !== 'ready') return;
    this.ready = true;
    this.reportState();
    if (this.waitingOverlay) this.post({ type: 'open', overlay: this.waitingOverlay });
    this.waitingOverlay = undefined;
  }

  private setFocused(focused: boolean): void {
    this.focused = focused;
    if (focused) this.awaitingFocus.splice(0).forEach((resolve) => resolve());
    setContextKey('boardFocused', focused);
  }
}

/** After a reload, a game tab in the background has no panel until it is shown. A new one replaces it. */
function closeDormantTabs(): void {
  const dormant = window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(({ input }) => input instanceof TabInputWebview && input.viewType.endsWith(VIEW_TYPE));
  // A tab that was closed a moment ago may still be listed, and closing it again fails harmlessly.
  if (dormant.length > 0) window.tabGroups.close(dormant, true).then(undefined, () => undefined);
}
