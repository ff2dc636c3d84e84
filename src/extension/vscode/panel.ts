import {
  type Disposable,
  type ExtensionContext,
  type Webview,
  type WebviewPanel,
  type WebviewView,
  commands,
} from 'vscode';
import type { Intent, Update, WorkView } from '../../protocol';
import type { TabState } from '../table/state';
import { BoardFocus } from './boardFocus';
import { loadPage } from './boardPage';
import { BoardTab } from './boardTab';
import { BoardView } from './boardView';
import { setContextKey } from './contextKeys';
import type { Frame, FrameListener } from './frame';
import { parseIntent } from './intents';
import { WorkWatcher } from './work';

export interface PanelListener {
  intent(intent: Intent): void;
  tabChanged(state: TabState): void;
  workEnded(work: WorkView): void;
}

type Home = 'tab' | 'view';
const HOME = 'home';
const FOCUS_EDITOR = 'workbench.action.focusActiveEditorGroup';

/** No API tells which part of the window has the focus, so the key of Show or Hide passes one of these names. */
const FOCUS_COMMANDS = new Map<unknown, string>([
  ['terminal', 'workbench.action.terminal.focus'],
  ['sideBar', 'workbench.action.focusSideBar'],
  ['panel', 'workbench.action.focusPanel'],
]);

/** The one board, in its tab or in its view. */
export class Panel {
  private readonly tab: BoardTab;
  private readonly view: BoardView;
  private readonly work: WorkWatcher;
  private home: Home;
  private webview?: Webview;
  private messages?: Disposable;
  private ready = false;
  private isInField = false;
  /** A tab that the editor has handed over is no orphan, however long its game takes to load. */
  private wasTabRestored = false;
  /** The part of the window that Show or Hide took the keys from. */
  private cameFrom: unknown;
  private hiding?: Promise<void>;
  private readonly focus = new BoardFocus((question) => {
    if (this.ready) this.post({ type: 'askFocus', question });
    return this.ready;
  });

  constructor(
    private readonly context: ExtensionContext,
    private readonly listener: PanelListener,
  ) {
    const listenTo = (home: Home): FrameListener => ({
      opened: (webview) => this.attach(home, webview),
      changed: () => home === this.home && this.reportState(),
    });
    this.home = context.workspaceState.get(HOME) === 'view' ? 'view' : 'tab';
    this.tab = new BoardTab(context.extensionUri, context.workspaceState, listenTo('tab'));
    this.view = new BoardView(listenTo('view'));
    this.work = new WorkWatcher((work) => listener.workEnded(work));
  }

  /** Shows the board where the player last had it, with the keys. */
  reveal(): void {
    if (this.hiding) return void this.hiding.then(() => this.reveal());
    if (!this.frame.isVisible) this.cameFrom = undefined;
    // Focusing a board that has the focus would drop keys.
    if (!this.isInFront || !this.focus.isHeld) this.frame.show();
  }

  /** The active editor keeps the focus. */
  revealBeside(): void {
    this.frame.showBeside();
  }

  /** A board in sight that lacks the keys gets them. The status bar has just taken them, so there only sight counts. */
  async showOrHide(from: unknown): Promise<void> {
    await this.hiding;
    if (this.frame.isVisible && (from === 'statusBar' || (await this.hasKeys(from)))) return this.hide(from);
    this.frame.show();
    this.cameFrom = from;
  }

  moveTo(home: Home): void {
    this.setHome(home);
    this.frame.show();
  }

  replaceOrphan(): void {
    if (!this.wasTabRestored) this.tab.replaceOrphan();
  }

  /** A closed dialog does not always hand the keyboard back. */
  refocus(): void {
    if (this.isInFront && !this.focus.isHeld) this.frame.show();
  }

  /** The tab's menu hands the focus back to the frame around the board, where no key reaches the game. */
  async takeKeysFromMenu(): Promise<void> {
    await this.focusKnown();
    this.refocus();
    await this.focusSettled();
  }

  async focusSettled(): Promise<void> {
    if (this.isInFront) await this.focus.settled();
  }

  /** A quick tap on the status bar runs its command before the board has told of losing the focus. */
  async focusKnown(): Promise<void> {
    if (this.frame.isVisible) await this.focus.asked();
  }

  /** Takes over a tab that the editor has restored, once `prepare` has put its game on the table. */
  async restore(panel: WebviewPanel, prepare?: () => Promise<unknown>): Promise<void> {
    this.wasTabRestored = true;
    if (!this.frame.isOpen) await prepare?.();
    if (this.frame.isOpen) panel.dispose();
    else this.tab.adopt(panel);
  }

  /** Takes over the view, which the player has opened or the editor has restored. The game leaves its tab for it. */
  async resolve(view: WebviewView, prepare?: () => Promise<unknown>): Promise<void> {
    if (this.view.turnsAway()) return;
    if (!this.frame.isOpen) await prepare?.();
    this.view.adopt(view);
  }

  /** A dialog hands the keys back to the board, so once that is gone nothing would have them. */
  close(): void {
    void this.frame.close().then(() => !this.frame.isOpen && commands.executeCommand(FOCUS_EDITOR));
  }

  /** The editor holds early messages until the page loads, which saves a round trip but is not promised. */
  post(update: Update): void {
    void this.webview?.postMessage(update);
  }

  private get frame(): Frame {
    return this[this.home];
  }

  /** It is where the keys go, if they go to the board at all. */
  private get isInFront(): boolean {
    return this.home === 'tab' ? this.tab.isActive : this.view.isVisible;
  }

  private async hasKeys(from: unknown): Promise<boolean> {
    if (this.home === 'tab') return this.tab.isActive && !FOCUS_COMMANDS.has(from);
    // Only the key passes an argument. The view's own menu takes the focus, so from there only sight counts.
    if (from === undefined) return true;
    await this.focus.settled();
    return this.focus.isHeld;
  }

  private hide(from?: unknown): Promise<void> {
    const { cameFrom, home } = this;
    // A view may have covered the part that the keys came from, and is itself part of a side bar or the panel.
    const back = home === 'tab' || cameFrom === 'terminal' ? FOCUS_COMMANDS.get(cameFrom) : FOCUS_EDITOR;
    const putAway = async (): Promise<void> => {
      await this.frame.hide(from);
      if (back) await commands.executeCommand(back);
      // The editor focuses a webview by a late message, which can reach the board once it is out of sight.
      await this.focus.asked();
      if (this.focus.isHeld && !this.frame.isVisible) await commands.executeCommand(back ?? FOCUS_EDITOR);
    };
    return (this.hiding ??= putAway().finally(() => (this.hiding = undefined)));
  }

  private setHome(home: Home): void {
    if (home === this.home) return;
    const left = this.frame;
    this.home = home;
    void this.context.workspaceState.update(HOME, home);
    this.detach();
    // A tab that closes hands the focus to the code, where the next typed move would land.
    if (left.isOpen) void left.close().then(() => this.frame.isVisible && this.frame.show());
  }

  private attach(home: Home, webview: Webview): void {
    this.setHome(home);
    this.detach();
    this.webview = webview;
    loadPage(webview, this.context.extensionUri);
    this.messages = webview.onDidReceiveMessage((message: unknown) => this.receive(message));
  }

  private detach(): void {
    this.messages?.dispose();
    this.webview = undefined;
    this.ready = false;
    this.focus.forget();
  }

  private reportState(): void {
    const { isOpen, isVisible } = this.frame;
    if (!isOpen) this.detach();
    void setContextKey('open', isOpen);
    this.work.watch(isVisible);
    this.listener.tabChanged(!isOpen ? 'closed' : !isVisible ? 'hidden' : this.ready ? 'visible' : 'opening');
    this.reportKeys();
  }

  private receive(message: unknown): void {
    const intent = parseIntent(message);
    if (!intent) return;
    if (intent.type === 'focus') {
      this.isInField = intent.inField === true;
      this.focus.report(intent.focused, intent.question);
      this.reportKeys();
      void this.tab.remember();
    }
    this.listener.intent(intent);
    if (intent.type === 'backToWork') void this.hide().then(() => this.work.showFailure());
    if (intent.type !== 'ready') return;
    this.ready = true;
    this.reportState();
  }

  /** The keybindings need the board to be in front and a context key to have arrived, both a moment after the focus. */
  private reportKeys(): void {
    const hasKeys = (): boolean => this.focus.isHeld && !this.isInField && this.frame.isVisible;
    const focused = hasKeys();
    const inForce = [
      setContextKey('boardFocused', focused),
      setContextKey('viewFocused', focused && this.home === 'view'),
    ];
    void Promise.all(inForce).then(() => {
      if (focused === hasKeys()) this.post({ type: 'keysLive', live: focused && this.isInFront });
    });
  }
}
