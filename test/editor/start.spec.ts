import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Board } from '../../tools/editor/board';
import { TEST_SETTINGS, demoSwitch, expect, test } from './fixtures';

test('a first start opens the game and offers the tour, and outlasts a reload and a restart of the host', async ({
  freshWindow,
}) => {
  const env = { FREECELL_OPEN: '1', FREECELL_START: 'first' };
  const workbench = await freshWindow({ server: { settings: TEST_SETTINGS, env } });
  const board = new Board(workbench);
  const { page } = workbench;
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
  await demoSwitch(board).waitFor();
  // This is answered after all that the extension does as it starts, and opens nothing.
  await board.run('Copy Result');
  await expect(workbench.notifications).toContainText([/no result/]);
  await expect(workbench.tabs.and(page.locator('.active'))).toHaveText(/notes\.txt/);

  await board.deal(1, { giveUp: 'ifAsked' });
  await board.type('1A');
  await expect(board.part('moves')).toHaveText('1');
  await board.part('deal').evaluate((deal) => deal.setAttribute('data-old', ''));
  // In a browser no command restarts it, but the editor does when it ends. Its log names the process.
  const logs = join(board.workbench.server.profile.root, 'logs');
  // The reload has started a second host, whose log sorts last.
  const log = readdirSync(logs, { recursive: true })
    .filter((path) => path.endsWith('remoteexthost.log'))
    .sort()
    .at(-1);
  process.kill(
    Number(/Extension host with pid (\d+) started/.exec(readFileSync(join(logs, log), 'utf8'))[1]),
    'SIGKILL',
  );
  await expect(board.workbench.webview.locator('[data-testid=deal]:not([data-old])')).toHaveText('#1');
  await board.type('2B');
  await expect(board.part('moves')).toHaveText('2');
  await expect(workbench.tabs.getByText('FreeCell', { exact: true })).toHaveCount(1);
});
