import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Board } from '../../tools/editor/board';
import { expect } from './fixtures';

export const SHOW_OR_HIDE = 'Control+Shift+Digit8';

export const code = ({ page }: Board) => page.locator('.editor-group-container .monaco-editor.focused');
export const terminal = ({ page }: Board) => page.locator('.terminal-wrapper.active .xterm-helper-textarea');
export const gameSwitch = ({ page }: Board) => page.getByRole('button', { name: /^Show or hide FreeCell/ });
export const visibleBoards = ({ page }: Board) => page.locator('iframe.webview:visible');

/** The tab in front of each group of a window, from the left. */
export const fronts = ({ page }: { page: Page }) =>
  expect.poll(() =>
    page
      .locator('.editor-group-container')
      .evaluateAll((groups) =>
        groups
          .sort((one, other) => one.getBoundingClientRect().x - other.getBoundingClientRect().x)
          .map((group) => group.querySelector('.tab.active')?.innerText.trim()),
      ),
  );

/** An empty file with the focus, and no other editor. */
export async function openCode(board: Board) {
  await board.workbench.run('View: Close All Editors');
  await board.workbench.run('File: New Untitled Text File');
  await code(board).waitFor();
}

export async function expectNothingTypedInCode({ page }: Board) {
  await expect(page.locator('.editor-group-container .view-lines')).toHaveText(['']);
}

export async function moveToView(board: Board) {
  await board.run('Move to Panel or Side Bar');
  await expect(board.workbench.tabs.getByText('FreeCell', { exact: true })).toHaveCount(0);
  await board.press();
}

export async function moveToTab(board: Board) {
  await board.run('Move to Editor Tab');
  await expect(board.workbench.tabs.getByText('FreeCell', { exact: true })).toHaveCount(1);
  await expect(board.page.locator('iframe.webview')).toHaveCount(1);
  await board.press();
}

export function writeInWorkspace({ workbench }: Board, name: string, text: string) {
  writeFileSync(join(workbench.server.profile.workspace('main'), name), text);
}
