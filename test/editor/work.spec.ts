import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures';
import { SHOW_OR_HIDE, fronts, openCode, terminal, writeInWorkspace } from './places';

test('the board tells of a command and of tasks that end, and one press goes back to work', async ({ board }) => {
  const { page, workbench } = board;
  const folder = workbench.server.profile.workspace('main');
  const task = (label, command) => ({ label, type: 'process', command, problemMatcher: [] });
  const tasks = [task('compile', 'true'), task('lint', 'false')];
  mkdirSync(join(folder, '.vscode'), { recursive: true });
  writeInWorkspace(board, '.vscode/tasks.json', JSON.stringify({ version: '2.0.0', tasks }));
  writeInWorkspace(board, 'deploy', 'echo begun; until rm go; do sleep 0.05; done 2>/dev/null; exit 3');
  await openCode(board);
  // Only this renderer puts a terminal's text where a test can read it.
  await workbench.changeSettings({ 'terminal.integrated.gpuAcceleration': 'off' });
  await workbench.run('Terminal: Create New Terminal');
  await page.locator('.terminal-command-decoration').first().waitFor();
  await page.keyboard.type('TOKEN=secret sh deploy --key secret\n');
  // Once its output shows, the editor has told of its start. So it began before the board, and counts as long.
  await expect(page.locator('.terminal-wrapper.active .xterm-rows')).toContainText('begun');
  await page.keyboard.press(SHOW_OR_HIDE);
  await board.type('1');

  writeInWorkspace(board, 'go', '');
  await expect(board.part('work').locator('p')).toHaveText(/^Command in \w+ failed/);
  await board.type('A');
  await expect(board.part('moves')).toHaveText('1');
  await board.button(/^Back to work/).click();
  await fronts(board).toEqual(['Untitled-1']);
  await expect(terminal(board)).toBeFocused();

  await page.keyboard.press(SHOW_OR_HIDE);
  await board.press('Control+z');
  await expect(board.part('work')).toHaveText('');
  for (const [label, news] of [
    ['compile', /compile succeeded/],
    ['lint', /lint failed/],
  ]) {
    await workbench.run('Tasks: Run Task');
    await workbench.pick(label);
    await expect(board.part('work')).toContainText(news);
  }
  await workbench.run('Terminal: Kill All Terminals');
  await workbench.run('View: Close All Editors');
  for (const made of ['.vscode', 'deploy']) rmSync(join(folder, made), { recursive: true });
});
