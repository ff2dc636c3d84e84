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
import { FocusKeeper } from './focusKeeper';
import type { Frame, FrameListener } from './frame';
import { parseIntent } from './intents';
import { type EditorPlace, FOCUSED_PARTS, type Part, VIEW_PARTS, activeEditorPlace, focusEditorPlace } from './parts';
import { WorkWatcher } from './work';

export interface PanelListener {
  intent(intent: Intent): void;
  /** An intent that the board sent while it was hidden, or was being hidden. It must not act on the game. */
  strayIntent(intent: Intent): void;
  tabChanged(state: TabState): void;
  /** Shows the notice that a task or a command has ended. With no argument, removes that notice. */
  workEnded(work?: WorkView): void;
}

type Home = 'tab' | 'view';
const HOME = 'home';
const FOCUS_EDITOR = 'workbench.action.focusActiveEditorGroup';

/** The one board, in its tab or in its view. */
export class Panel {
  readonly focus = new BoardFocus((question) => {
    if (this.isReady) this.post({ type: 'askFocus', question });
    return this.isReady;
  });
  readonly focusKeeper = new FocusKeeper(this.focus, this);
  private readonly tab: BoardTab;
  private readonly view: BoardView;
  private readonly work: WorkWatcher;
  private home: Home;
  private webview?: Webview;
  private messages?: Disposable;
  private isReady = false;
  private isInField = false;
  /** VS Code has given us the tab that it restored, so that tab is not a dead one, even while its game still loads. */
  private wasTabRestored = false;
  /** Where the player was working when the board was shown. The focus goes back there when it is hidden. */
  private cameFrom: { readonly part?: Part; readonly editor?: EditorPlace } = {};
  private hiding?: Promise<void>;
  /**
   * Show or Hide has closed the tab or the view. The table is then told `hidden` and not `closed`, so that a puzzle
   * or a review is still there when the board is shown again.
   */
  private isPutAway = false;

  constructor(
    private readonly context: ExtensionContext,
    private readonly listener: PanelListener,
  ) {
    const listenTo = (home: Home): FrameListener => ({
      opened: (webview) => this.attach(home, webview),
      changed: () => home === this.home && this.reportState(),
    });
    this.home = context.workspaceState.get(HOME) === 'view' ? 'view' : 'tab';
    this.tab = new BoardTab(context.extensionUri, listenTo('tab'));
    this.view = new BoardView(listenTo('view'));
    this.work = new WorkWatcher({ show: (work) => listener.workEnded(work), isBoardFocused: () => this.focus.isHeld });
  }

  get frame(): Frame {
    return this[this.home];
  }

  get isView(): boolean {
    return this.home === 'view';
  }

  /** True from the start of hiding until the focus has left the board. Input meanwhile was meant for the code. */
  get isHiding(): boolean {
    return this.hiding !== undefined;
  }

  /** Shows the board and focuses it. */
  reveal(): void {
    if (this.hiding) return void this.hiding.then(() => this.reveal());
    if (!this.frame.isVisible) this.cameFrom = {};
    // Focusing a board that has the focus would lose the keystrokes typed meanwhile.
    if (!this.frame.isInFront || !this.focus.isHeld) this.show(this.cameFrom.part);
  }

  /** Shows the board beside the active text editor, which keeps the focus. */
  revealBeside(): void {
    this.frame.showBeside();
  }

  /** `from` is the argument of a keybinding, or `statusBar`. A visible board that lacks the focus is focused. */
  async showOrHide(from: unknown): Promise<void> {
    // Hiding must begin before the board's next message, so nothing is awaited unless a hide is under way.
    if (this.hiding) await this.hiding;
    if (this.frame.isVisible && this.shouldHide(from)) await this.hide(VIEW_PARTS.get(from));
    else this.show(FOCUSED_PARTS.get(from));
  }

  moveTo(home: Home): void {
    this.setHome(home);
    this.show(undefined);
  }

  /** Replaces a dead tab: one that stayed on screen when the extension host restarted. */
  replaceDeadTab(): void {
    if (!this.wasTabRestored) this.tab.replaceDeadTab();
  }

  /** Takes over a tab that VS Code has restored, once `prepare` has put its game on the table. */
  async restore(panel: WebviewPanel, prepare?: () => Promise<unknown>): Promise<void> {
    this.wasTabRestored = true;
    if (!this.frame.isOpen) await prepare?.();
    if (this.frame.isOpen) panel.dispose();
    else this.tab.adopt(panel);
  }

  /** Takes over the view, which the player has opened or VS Code has restored. The game leaves its tab for it. */
  async resolve(view: WebviewView, prepare?: () => Promise<unknown>): Promise<void> {
    if (this.view.isReopeningByItself) return this.view.hideSection();
    if (!this.frame.isOpen && !this.isPutAway) await prepare?.();
    this.view.adopt(view);
  }

  /** Quits the game. */
  async close(): Promise<void> {
    this.isPutAway = false;
    await this.frame.close();
    this.reportState();
    // The question about quitting has handed the focus back to the board, so nothing would have it now.
    if (!this.frame.isOpen) await commands.executeCommand(FOCUS_EDITOR);
  }

  /** VS Code holds early messages until the page loads, which saves a round trip but is not promised. */
  post(update: Update): void {
    void this.webview?.postMessage(update);
  }

  private show(part: Part | undefined): void {
    this.cameFrom = { part, editor: activeEditorPlace() ?? this.cameFrom.editor };
    this.frame.show();
  }

  private shouldHide(from: unknown): boolean {
    if (FOCUSED_PARTS.has(from)) return false;
    // A click on the status bar or on the view's menu has just taken the focus from the board. So in those two cases a
    // visible board is hidden whether or not it has the focus.
    if (from === 'statusBar') return true;
    return this.isView ? from !== 'editor' || this.focus.isHeld : this.tab.isInFront;
  }

  /** If the board's notice says that a task or a command failed, this also shows that one's terminal. */
  private hide(viewPart?: Part): Promise<void> {
    const putAway = async (): Promise<void> => {
      const { failedTerminal } = this.work;
      this.isPutAway = true;
      const keybindingsOff = this.updateKeybindings(false);
      await (this.isView ? this.hideView(viewPart) : this.hideTab());
      await keybindingsOff;
      failedTerminal?.show(true);
    };
    return (this.hiding ??= putAway().finally(() => {
      this.hiding = undefined;
      this.isPutAway &&= !this.frame.isOpen;
      void this.updateKeybindings();
    }));
  }

  /** Moves the focus before it closes the tab. Otherwise VS Code would focus whichever file the tab uncovers. */
  private async hideTab(): Promise<void> {
    const { part, editor } = this.tab.isInFront ? this.cameFrom : {};
    const hasFoundEditor = await focusEditorPlace(editor);
    if (part) await commands.executeCommand(part.focus);
    await this.tab.close();
    if (!hasFoundEditor) await commands.executeCommand(part?.focus ?? FOCUS_EDITOR);
  }

  /** Closes the part that the view fills, or only the view if that part is unknown or the player was working in it. */
  private async hideView(viewPart: Part | undefined): Promise<void> {
    const { part } = this.cameFrom;
    const focusWork = (): Thenable<unknown> => commands.executeCommand(part?.focus ?? FOCUS_EDITOR);
    if (viewPart?.close && viewPart !== part) await commands.executeCommand(viewPart.close);
    else await this.view.close();
    await focusWork();
    // VS Code focuses a webview by a late message, which can reach the board once it is out of sight.
    await this.focus.refresh();
    if (this.focus.isHeld && !this.frame.isVisible) await focusWork();
  }

  private setHome(home: Home): void {
    if (home === this.home) return;
    const left = this.frame;
    this.home = home;
    void this.context.workspaceState.update(HOME, home);
    this.detach();
    // A frame that closes hands the focus to the code, where the next typed move would land.
    if (left.isOpen) void left.close().then(() => this.frame.isVisible && this.frame.show());
  }

  private attach(home: Home, webview: Webview): void {
    this.setHome(home);
    this.detach();
    this.isPutAway = false;
    this.webview = webview;
    loadPage(webview, this.context.extensionUri);
    this.messages = webview.onDidReceiveMessage((message: unknown) => this.receive(message));
  }

  private detach(): void {
    this.messages?.dispose();
    this.webview = undefined;
    this.isReady = false;
    this.focus.forget();
  }

  private reportState(): void {
    const { isOpen, isVisible } = this.frame;
    const isClosed = !isOpen && !this.isPutAway;
    if (!isOpen) this.detach();
    void setContextKey('open', !isClosed);
    void setContextKey('inView', this.isView);
    this.work.watch(isVisible);
    this.listener.tabChanged(isClosed ? 'closed' : !isVisible ? 'hidden' : this.isReady ? 'visible' : 'opening');
    void this.updateKeybindings();
  }

  private receive(message: unknown): void {
    const intent = parseIntent(message);
    if (!intent) return;
    // A view that another one covers keeps the focus. We leave it there, since a move that is half typed must not end
    // up in the code or in a terminal.
    const isUnseen = this.isHiding || !this.frame.isVisible;
    if (isUnseen && intent.type !== 'focus' && intent.type !== 'ready') return this.listener.strayIntent(intent);
    if (intent.type === 'focus') {
      this.isInField = intent.inField === true;
      this.focus.report(intent.focused, intent.question);
      void this.updateKeybindings();
    }
    this.listener.intent(intent);
    if (intent.type === 'backToWork') void this.hide();
    if (intent.type === 'dismissWork') this.work.dismiss();
    if (intent.type !== 'ready') return;
    this.isReady = true;
    this.reportState();
  }

  /** Turns the board's keybindings on or off, and tells the board once VS Code has done so. */
  private async updateKeybindings(isLive = this.areKeybindingsOn): Promise<void> {
    this.focusKeeper.update();
    await Promise.all([setContextKey('boardFocused', isLive), setContextKey('viewFocused', isLive && this.isView)]);
    if (isLive === this.areKeybindingsOn) this.post({ type: 'keysLive', live: isLive && this.frame.isInFront });
  }

  private get areKeybindingsOn(): boolean {
    return this.focus.isHeld && !this.isInField && this.frame.isVisible && !this.isHiding;
  }
}
