import { readFileSync } from 'node:fs';
import bundle from '../../l10n/bundle.l10n.de.json';
import words from '../../package.nls.de.json';
import { Board } from '../../tools/editor/board';
import { TEST_SETTINGS, expect, test } from './fixtures';

test('with a language pack, the commands, the board, the settings and the walkthrough are translated', async ({
  freshWindow,
}) => {
  const workbench = await freshWindow({ server: { locale: 'de', settings: TEST_SETTINGS } });
  const { page } = workbench;
  const board = new Board(workbench);
  await expect(page.getByRole('button', { name: bundle['Show or hide FreeCell'] })).toBeVisible();

  await workbench.run('View: Close Primary Side Bar');
  await workbench.run('Welcome: Open Walkthrough...');
  await workbench.pick(words['walkthrough.title']);
  const step = page.locator('.getting-started-step[data-step-id$="#beside"]');
  await step.getByText(words['walkthrough.beside.title']).click();
  const [, heading] = /^# (.+)/.exec(readFileSync('media/walkthrough/beside.nls.de.md', 'utf8'));
  await expect(workbench.webview.getByRole('heading', { name: heading })).toBeVisible();

  await board.run(words['command.newGame']);
  await expect(board.button(bundle.Undo)).toBeVisible();
  await board.run(words['command.openSettings']);
  await expect(page.locator('.settings-editor')).toContainText(words['setting.difficulty']);
});
