// The parts of VS Code's window. No API tells which part has the focus, or which part holds the view, so each
// keybinding of Show or Hide passes that as its argument.
import { commands, window } from 'vscode';
import { isBoardTab } from './tabs';

export interface Part {
  readonly focus: string;
  readonly close?: string;
}

const PANEL: Part = { focus: 'workbench.action.focusPanel', close: 'workbench.action.closePanel' };
const SIDE_BAR: Part = { focus: 'workbench.action.focusSideBar', close: 'workbench.action.closeSidebar' };
const SECONDARY_SIDE_BAR: Part = {
  focus: 'workbench.action.focusAuxiliaryBar',
  close: 'workbench.action.closeAuxiliaryBar',
};

/** The part that had the focus, where that was neither an editor nor the board. */
export const FOCUSED_PARTS = new Map<unknown, Part>([
  ['terminal', { focus: 'workbench.action.terminal.focus' }],
  ['panel', PANEL],
  ['sideBar', SIDE_BAR],
  ['secondarySideBar', SECONDARY_SIDE_BAR],
]);

/** The part that the view fills, where the view had the focus. */
export const VIEW_PARTS = new Map<unknown, Part>([
  ['viewInPanel', PANEL],
  ['viewInSideBar', SIDE_BAR],
  ['viewInSecondarySideBar', SECONDARY_SIDE_BAR],
]);

const ORDINALS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'];

/** An editor that the player was working in. */
export interface EditorPlace {
  readonly column: number;
  readonly label: string;
}

/** Nothing if the active group is empty, or shows the game. */
export function activeEditorPlace(): EditorPlace | undefined {
  const { viewColumn: column, activeTab } = window.tabGroups.activeTabGroup;
  return activeTab && !isBoardTab(activeTab) ? { column, label: activeTab.label } : undefined;
}

/** Focuses that editor's group, unless that editor has moved or been covered since. True if it did. */
export async function focusEditorPlace(place: EditorPlace | undefined): Promise<boolean> {
  const group = window.tabGroups.all.find(({ viewColumn }) => viewColumn === place?.column);
  const ordinal = group && group.activeTab?.label === place?.label && ORDINALS[group.viewColumn - 1];
  if (ordinal) await commands.executeCommand(`workbench.action.focus${ordinal}EditorGroup`);
  return Boolean(ordinal);
}
