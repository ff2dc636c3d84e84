import { Disposable, type Memento, type TabGroup, Uri, ViewColumn, type WebviewPanel, commands, window } from 'vscode';
import { dequal } from 'dequal';
import { pageOptions } from './boardPage';
import { type Frame, type FrameListener, eventually } from './frame';
import { type GroupContent, type Layout, type Spot, columnFor, countGroups } from './spot';
import { VIEW_TYPE, boardTabs, isBoardTab, onTabsChanged } from './tabs';

const SPOT = 'tabSpot';
const ORDINALS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'];

/** The board in an editor tab. The editor cannot hide a tab, so it is put away behind the code's. */
export class BoardTab implements Frame {
  private panel?: WebviewPanel;
  private listeners?: Disposable;
  /** It lies in another group than its own, where `hide` put it. */
  private isParked = false;
  /** How many moves of our own are under way. Where they take the tab is no choice of the player's. */
  private moves = 0;
  private lastColumn?: ViewColumn;
  /** The group that had the keys before the tab took them. */
  private cameFrom?: ViewColumn;

  constructor(
    private readonly root: Uri,
    private readonly memory: Memento,
    private readonly listener: FrameListener,
  ) {}

  get isOpen(): boolean {
    return this.panel !== undefined;
  }

  get isVisible(): boolean {
    return this.panel?.visible === true;
  }

  get isActive(): boolean {
    return this.panel?.active === true;
  }

  show(): void {
    const { panel } = this;
    if (!this.isActive) this.cameFrom = window.tabGroups.activeTabGroup.viewColumn;
    const groups = window.tabGroups.all;
    if (panel && (panel.visible || (!this.isParked && groups.length > 1))) return panel.reveal();
    if (this.moves > 0 && panel && !this.isParked) return;
    const column = columnFor(this.spot, groups.map(contentOf));
    this.isParked = false;
    if (panel && column === panel.viewColumn) return panel.reveal();
    void this.move(async () => {
      if (panel) panel.reveal(column);
      else this.create(column, false);
      if (column > groups.length) await this.restoreLayout(column);
      // A tab that is revealed in another group becomes a preview, which the next file would replace.
      if (panel && (await this.becomesActive())) await commands.executeCommand('workbench.action.keepEditor');
    });
  }

  /** A hidden tab is replaced, since only the active editor can be kept from becoming a preview. */
  showBeside(): void {
    if (this.isVisible) return;
    const { all, activeTabGroup } = window.tabGroups;
    const column = columnFor(this.spot, all.map(contentOf));
    void this.move(async () => {
      this.create(column === activeTabGroup.viewColumn ? ViewColumn.Beside : column, true);
      if (column > all.length && this.spot?.column === column) await this.restoreLayout(column);
    });
  }

  /** Puts a live board in the place of a tab that has no panel. */
  replaceOrphan(): void {
    const group = boardTabs().find(({ isActive }) => isActive)?.group;
    if (group && !this.panel) this.create(group.viewColumn, !group.isActive);
  }

  async hide(): Promise<void> {
    const { panel } = this;
    if (!panel?.visible) return;
    // The editor's commands for groups act on the active one.
    if (!panel.active) this.show();
    if (!(await this.becomesActive())) return;
    await this.remember();
    const { all, activeTabGroup } = window.tabGroups;
    const isAlone = activeTabGroup.tabs.length === 1;
    const canPark = all.length > 1 && all.every(({ tabs }) => tabs.length > 0);
    if (isAlone && !canPark) return void panel.dispose();
    await this.move(async () => {
      this.isParked = isAlone;
      // This moves the tab into the group that was in use before, and keeps its page.
      if (isAlone) await commands.executeCommand('workbench.action.closeGroup');
      await commands.executeCommand('workbench.action.openPreviousRecentlyUsedEditorInGroup');
      const ordinal = !isAlone && this.cameFrom && this.cameFrom <= all.length && ORDINALS[this.cameFrom - 1];
      if (ordinal) await commands.executeCommand(`workbench.action.focus${ordinal}EditorGroup`);
      await eventually(panel.onDidChangeViewState, () => !this.isVisible);
    });
  }

  async close(): Promise<void> {
    if (!this.panel) return;
    this.panel.dispose();
    await eventually(onTabsChanged, () => this.isOpen || boardTabs().length === 0);
  }

  adopt(panel: WebviewPanel): void {
    this.listeners?.dispose();
    this.panel = panel;
    this.isParked = false;
    this.lastColumn = panel.viewColumn;
    this.listener.opened(panel.webview);
    panel.iconPath = Uri.joinPath(this.root, 'media/tab.svg');
    this.listeners = Disposable.from(
      panel.onDidChangeViewState(() => {
        if (panel.visible && this.moves === 0) this.isParked = false;
        void this.remember();
        this.listener.changed();
      }),
      panel.onDidDispose(() => {
        this.listeners?.dispose();
        this.panel = undefined;
        this.listener.changed();
      }),
    );
    this.listener.changed();
  }

  /** Notes where the player has the tab. No event tells of a group's new size, so this is called at other times too. */
  async remember(): Promise<void> {
    const { panel, lastColumn } = this;
    const column = (this.lastColumn = panel?.viewColumn);
    if (!column || !this.isVisible || this.moves > 0) return;
    // An older editor does not tell its layout.
    const layout = await Promise.resolve(commands.executeCommand<Layout>('vscode.getEditorLayout')).catch(
      () => undefined,
    );
    const { all } = window.tabGroups;
    const tabs = all.find(({ viewColumn }) => viewColumn === column)?.tabs ?? [];
    if (this.moves > 0 || !tabs.some(isBoardTab)) return;
    const isAlone = tabs.length === 1;
    // In the only group the tab is by chance, unless the player has just dragged it in among other tabs.
    if (all.length === 1 && (isAlone || !lastColumn || lastColumn === column)) return;
    const isOurGrid = isAlone && layout !== undefined && countGroups(layout) === all.length;
    const spot: Spot = isOurGrid ? { column, isAlone, layout } : { column, isAlone };
    if (!dequal(spot, this.spot)) void this.memory.update(SPOT, spot);
  }

  private get spot(): Spot | undefined {
    return this.memory.get(SPOT);
  }

  /** A game tab can be left without a panel by a reload or a restart of the host. The new one replaces it. */
  private create(viewColumn: ViewColumn, preserveFocus: boolean): void {
    const dormant = boardTabs();
    const options = { ...pageOptions(this.root), retainContextWhenHidden: true };
    this.adopt(window.createWebviewPanel(VIEW_TYPE, 'FreeCell', { viewColumn, preserveFocus }, options));
    // A tab that was closed a moment ago may still be listed, and closing it again fails harmlessly.
    if (dormant.length > 0) window.tabGroups.close(dormant, true).then(undefined, () => undefined);
  }

  /** Gives a new last group the place and size that the tab's own had, if the other groups are still the same. */
  private async restoreLayout(count: number): Promise<void> {
    const { spot } = this;
    if (!spot?.layout || countGroups(spot.layout) !== count) return;
    if (spot.column < count && (await this.becomesActive())) {
      // A layout is filled with the groups in their order, which is simplest to change in a row.
      const row = { orientation: 0, groups: Array.from({ length: count }, () => ({})) };
      await commands.executeCommand('vscode.setEditorLayout', row);
      for (let column = count; column > spot.column; column--)
        await commands.executeCommand('workbench.action.moveActiveEditorGroupLeft');
    }
    await commands.executeCommand('vscode.setEditorLayout', spot.layout);
  }

  private async becomesActive(): Promise<boolean> {
    return this.panel !== undefined && eventually(this.panel.onDidChangeViewState, () => this.isActive);
  }

  private async move(steps: () => Promise<void>): Promise<void> {
    this.moves++;
    try {
      await steps();
    } finally {
      this.moves--;
      this.lastColumn = this.panel?.viewColumn;
    }
  }
}

function contentOf({ activeTab }: TabGroup): GroupContent {
  if (!activeTab || isBoardTab(activeTab)) return 'nothing';
  return activeTab.input ? 'code' : 'page';
}
