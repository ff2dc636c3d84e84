import { type Tab, TabInputWebview, Uri, window } from 'vscode';

export const VIEW_TYPE = 'freecell.board';
export const VIEW_ID = 'freecell.view';

export function isBoardTab({ input }: Tab): boolean {
  return input instanceof TabInputWebview && input.viewType.endsWith(VIEW_TYPE);
}

/** The tab's menu and buttons pass a command the tab's own Uri, which is no file. */
export function isTabUri(argument: unknown): boolean {
  return argument instanceof Uri && argument.scheme === 'webview-panel';
}

/** VS Code's game tabs, whether or not this extension host has a panel behind them. */
export function boardTabs(): Tab[] {
  return window.tabGroups.all.flatMap(({ tabs }) => tabs).filter(isBoardTab);
}
