import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Board } from '../../tools/editor/board';
import { TEST_SETTINGS, expect, test } from './fixtures';

test('a first start opens the game and offers the tour, and a reload keeps the layout', async ({ freshWindow }) => {
  const env = { FREECELL_OPEN: '1', FREECELL_START: 'first' };
  const workbench = await freshWindow({ server: { settings: TEST_SETTINGS, env } });
  const [board, { page }] = [new Board(workbench), workbench];
  await board.card('AS').waitFor();
  // The toast goes by itself, and the offer stays in the list.
  await workbench.run('Notifications: Show Notifications');
  await page.locator('.notifications-center').getByRole('button', { name: 'Get Started' }).click();
  await page.getByRole('heading', { name: 'Get Started with FreeCell' }).last().click();
  writeFileSync(join(workbench.server.profile.workspace('main'), 'notes.txt'), 'notes');
  await workbench.run('Refresh Explorer');
  await page.getByRole('treeitem', { name: 'notes.txt' }).dblclick();
  await page.locator('.monaco-editor.focused').waitFor();
  await workbench.reload();
  await board.card('AS').waitFor();
  await expect(page.locator('.editor-group-container')).toHaveCount(2);
  await expect(page.locator('.editor-group-container.active .monaco-editor.focused')).toBeVisible();
});
