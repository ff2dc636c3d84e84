import { Board } from '../../tools/editor/board';
import { TEST_SETTINGS, expect, test } from './fixtures';

test('a first start opens the game and offers the tour, and a reload keeps the layout', async ({ freshWindow }) => {
  const env = { FREECELL_OPEN: '1', FREECELL_START: 'first' };
  const workbench = await freshWindow({ server: { settings: TEST_SETTINGS, env } });
  const [board, { page }] = [new Board(workbench), workbench];
  await board.card('AS').waitFor({ timeout: 60_000 });
  // The toast goes by itself, and the offer stays in the list.
  await workbench.run('Notifications: Show Notifications');
  await page.locator('.notifications-center').getByRole('button', { name: 'Get Started' }).click();
  await page.getByRole('heading', { name: 'Get Started with FreeCell' }).last().click();
  await workbench.run('File: New Untitled Text File');
  await page.locator('.monaco-editor.focused').waitFor();
  await page.keyboard.type('notes');
  await workbench.reload();
  await board.card('AS').waitFor({ timeout: 60_000 });
  await expect(page.locator('.editor-group-container')).toHaveCount(2);
  await expect(page.locator('.monaco-editor.focused .view-line')).toHaveText('notes');
});
