import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures';

test("a saved file opens from the Explorer's context menu and from Open Game", async ({ board, workbench, server }) => {
  const file = (name: string) => join(server.profile.workspace('main'), name);
  await board.type('1A 2B');
  await board.run('Save Game…');
  await expect(workbench.quickInputField).toHaveValue(/freecell-1\.freecell$/);
  await workbench.page.keyboard.press('Enter');
  await expect(board.part('message')).toHaveText('Saved as freecell-1.freecell.');
  expect(readFileSync(file('freecell-1.freecell'), 'utf8')).toContain('Deal: #1');

  await board.run('Open Game…');
  await workbench.pick('freecell-1.freecell');
  await expect(board.part('message')).toContainText('That is the game on the table');

  writeFileSync(file('other.freecell'), '\ufeffGame #617\r\n');
  await board.start(
    async () => {
      await board.run('Open Game…');
      await expect(workbench.quickPickRows.filter({ hasText: 'other.freecell' })).toBeVisible();
      await workbench.pick('other.freecell');
    },
    { giveUp: true },
  );
  await expect(board.part('deal')).toHaveText('#617');

  await workbench.run('Explorer: Focus on Folders View');
  await workbench.run('Refresh Explorer');
  await workbench.page.getByRole('treeitem', { name: 'freecell-1.freecell' }).click({ button: 'right' });
  await board.start(() => workbench.page.getByRole('menuitem', { name: 'Open Game…' }).click({ delay: 300 }));
  await expect(board.card('9C')).toHaveAttribute('data-pile', 'B');
});

test('a file has its faults underlined, and the board follows its cursor and its edits', async ({
  board,
  workbench,
  server,
}) => {
  const text =
    'Game: FreeCell\nDeal: #1\nDialect: every move written\nMoves:\n3a {note <b>Early</b>}\n  {or 4a 4h}\n32 1h';
  writeFileSync(join(server.profile.workspace('main'), 'one.freecell'), text);
  const { page } = workbench;
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await workbench.run('Explorer: Focus on Folders View');
  await workbench.run('Refresh Explorer');
  await page.getByRole('treeitem', { name: 'one.freecell' }).dblclick();
  await expect(page.locator('.squiggly-error')).toHaveCount(2);
  await workbench.run('View: Focus Problems (Errors, Warnings, Infos)');
  await expect(page.locator('.markers-panel .marker-message-line')).toContainText([
    /^Q♠ is not next/,
    /^6♠ is not next/,
  ]);
  await workbench.run('View: Toggle Panel Visibility');

  await page.locator('.view-line', { hasText: '1h' }).click();
  await press('Control+End', 'Backspace', 'b', 'ArrowUp', 'End', 'ArrowLeft', 'Backspace', 'b', 'Control+End');
  await expect(page.locator('.squiggly-error')).toHaveCount(0);
  await page.getByRole('button', { name: 'Show on the Board' }).click();
  await expect(board.card('6S')).toHaveAttribute('data-pile', 'B');
  await expect(board.part('review')).toContainText('<b>Early</b>');
  // The next file to be opened would replace a preview tab, whose title is in italics.
  await expect(workbench.tabs).toHaveText([/one\.freecell/, /FreeCell/]);
  await expect(workbench.tabs.locator('.italic')).toHaveCount(0);

  // The text has kept the focus.
  await press('ArrowUp', 'End');
  await expect(board.card('QS')).toHaveAttribute('data-pile', 'B');
  await page.keyboard.type(' 7');
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
  await expect(board.part('explanation')).toContainText('has a fault');
  await expect(board.card('QS')).toHaveAttribute('data-pile', 'B');
  await page.keyboard.type('c');
  await expect(board.card('8C')).toHaveAttribute('data-pile', 'C');
  await workbench.run('File: Save');
  await workbench.run('View: Close All Editor Groups');
});
