import type { Locator, Page } from '@playwright/test';
import type { Board } from '../../tools/editor/board';

/** The buttons above the active editor. */
export const tabActions = (page: Page): Locator => page.locator('.editor-group-container.active .editor-actions');
/** The buttons above the panel's view. */
export const viewActions = (page: Page): Locator => page.locator('.part.panel .title-actions');

/** Chooses an item of the open menu, through its submenus. The mouse is ignored for a moment, and the keys are not. */
export async function chooseInMenu(page: Page, ...labels: string[]): Promise<void> {
  for (const name of labels) {
    const item = page.locator('.monaco-menu .action-menu-item', { has: page.getByText(name, { exact: true }) }).last();
    await item.locator('.action-label').first().dispatchEvent('mouseover');
    await page.keyboard.press('Enter');
  }
}

export async function chooseInMore(actions: Locator, ...labels: string[]): Promise<void> {
  await actions.getByRole('button', { name: /More Actions/ }).click();
  await chooseInMenu(actions.page(), ...labels);
}

/** Moves the view as a drag would, which makes the editor load its page again. */
export async function moveView(board: Board, place: string): Promise<void> {
  await board.part('moves').evaluate(() => (document.body.dataset.moved = ''));
  await board.page
    .locator('.composite-bar')
    .getByRole('tab', { name: /^FreeCell/ })
    .click({ button: 'right' });
  await chooseInMenu(board.page, 'Move To', place);
  await board.webview.locator('body:not([data-moved]) [data-testid=moves]').waitFor();
}
