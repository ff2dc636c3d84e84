import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures';

test('a board that follows a file still does so after a reload and a rename, until the file is closed or deleted', async ({
  board,
  workbench,
  server,
}) => {
  const text = 'Game: FreeCell\nDeal: #2\nDialect: every move written\nMoves:\n1h {note First}\n1a';
  writeFileSync(join(server.profile.workspace('main'), 'followed.freecell'), text);
  const { page } = workbench;
  await workbench.run('Explorer: Focus on Folders View');
  await workbench.run('Refresh Explorer');
  await page.getByRole('treeitem', { name: 'followed.freecell' }).dblclick();
  await page.getByRole('button', { name: 'Show on the Board' }).click();
  await expect(board.part('review')).toContainText('Following followed.freecell');

  await workbench.reload();
  await expect(board.part('deal')).toHaveText('#2');
  await page.locator('.view-line', { hasText: '1a' }).click();
  await page.keyboard.press('End');
  await page.keyboard.type(' 1h');
  await expect(board.part('moves')).toHaveText('3');
  await workbench.run('File: Save');

  await workbench.run('Explorer: Focus on Folders View');
  const item = (name: string) => page.getByRole('treeitem', { name });
  await item('followed.freecell').click();
  await page.keyboard.press('F2');
  await page.locator('.explorer-item .monaco-inputbox input').fill('renamed.freecell');
  await page.keyboard.press('Enter');
  await expect(board.part('review')).toContainText('Following renamed.freecell');

  await page.locator('.view-line', { hasText: '1a' }).click();
  await page.keyboard.press('End');
  await page.keyboard.type(' 2b');
  await expect(board.part('moves')).toHaveText('4');
  await workbench.run('View: Revert and Close Editor');
  await expect(board.part('review')).toContainText('no longer follows');
  await expect(board.part('review')).not.toContainText('Following');

  await page.keyboard.press('Control+p');
  await workbench.quickInputField.fill('renamed.freecell');
  await expect(workbench.quickPickRows.first()).toContainText('renamed.freecell');
  await page.keyboard.press('Control+Enter');
  await expect(board.part('review')).toContainText('Following renamed.freecell');
  rmSync(join(server.profile.workspace('main'), 'renamed.freecell'));
  // This editor does not watch files, so the board finds out at the next move of the cursor.
  await page.locator('.view-line', { hasText: '1a' }).click();
  await expect(board.part('review')).toContainText('no longer follows');
  await workbench.run('View: Close All Editor Groups');
});
