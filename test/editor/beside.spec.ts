import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Board } from '../../tools/editor/board';
import { demoSwitch, expect, test } from './fixtures';
import { chooseInMore, viewActions } from './menus';

const KEY = 'Control+Shift+Digit8';

/** Each group from the left, as its width and the tab in front. */
const groups = ({ page }: Board) =>
  page
    .locator('.editor-group-container')
    .evaluateAll((all) =>
      all
        .sort((one, other) => one.getBoundingClientRect().x - other.getBoundingClientRect().x)
        .map((group) => ({ width: group.offsetWidth, front: group.querySelector('.tab.active')?.innerText.trim() })),
    );
const fronts = (board: Board) => expect.poll(async () => (await groups(board)).map(({ front }) => front));
const code = ({ page }: Board) => page.locator('.editor-group-container .monaco-editor.focused');
const terminal = ({ page }: Board) => page.locator('.terminal-wrapper.active .xterm-helper-textarea');
const gameSwitch = ({ page }: Board) => page.getByRole('button', { name: /^Show or hide FreeCell/ });
const markPage = (board: Board) => board.part('deal').evaluate(() => (document.body.dataset.marked = ''));
const markedPage = (board: Board) => board.webview.locator('body[data-marked]');

async function openCode(board: Board) {
  await board.workbench.run('View: Close All Editors');
  await board.workbench.run('File: New Untitled Text File');
  await code(board).waitFor();
}

test.afterEach(async ({ workbench }) => {
  await workbench.run('View: Close All Editors');
});

test('the game comes up beside the code with the keys, goes away, and comes back where it was', async ({ board }) => {
  const { page, workbench } = board;
  await openCode(board);
  await page.keyboard.press(KEY);
  await fronts(board).toEqual(['Untitled-1', 'FreeCell']);
  await board.type('1A');
  await expect(board.part('moves')).toHaveText('1');
  await markPage(board);

  await workbench.run('View: Move Editor Group Left');
  await workbench.run('Decrease Editor Width');
  await expect.poll(async () => new Set((await groups(board)).map(({ width }) => width)).size).toBe(2);
  const arranged = await groups(board);
  await board.press(KEY);
  await fronts(board).toEqual(['Untitled-1']);
  await expect(code(board)).toBeVisible();
  await expect(gameSwitch(board)).toHaveText(/FreeCell #1/);

  await gameSwitch(board).click();
  await expect.poll(() => groups(board)).toEqual(arranged);
  await board.press('Control+z');
  await expect(board.part('moves')).toHaveText('0');
  await expect(markedPage(board), 'The page should have lived on').toHaveCount(1);
  await expect(workbench.tabs.locator('.italic'), 'The tab should be no preview').toHaveCount(0);

  await board.press('q');
  await workbench.pressDialogButton('Quit');
  await expect(code(board)).toBeVisible();
  await board.run('Resume Game');
  await expect.poll(() => groups(board)).toEqual(arranged);
  await workbench.run('View: Move Editor Group Right');
  await workbench.run('View: Reset Editor Group Sizes');
  await gameSwitch(board).click();
  await fronts(board).toEqual(['Untitled-1']);
  await expect(code(board)).toBeVisible();
});

test('a board that gets the focus late, when it is out of sight, hands it back', async ({ board }) => {
  const { page } = board;
  await openCode(board);
  // The editor's own message wins this race about one time in ten, so the test sends one that always does.
  const thefts = await page.evaluateHandle(() => {
    const thefts = { port: undefined as MessagePort | undefined, count: 0 };
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (message, ...rest) {
      post.call(this, message, ...rest);
      if (message?.channel !== 'focus') return;
      thefts.port = this;
      MessagePort.prototype.postMessage = post;
    };
    return thefts;
  });
  await page.keyboard.press(KEY);
  await board.type('1A');
  await expect(board.part('moves')).toHaveText('1');
  await thefts.evaluate((thefts) => {
    const steal = ({ target }: Event) => {
      if (!(target as Element).closest('.monaco-editor')) return;
      removeEventListener('focusin', steal, true);
      (target as Element).addEventListener('blur', () => thefts.count++, { once: true });
      thefts.port!.postMessage({ channel: 'focus' });
    };
    addEventListener('focusin', steal, true);
  });
  await board.press(KEY);
  await expect.poll(() => thefts.evaluate(({ count }) => count)).toBe(1);
  await expect(code(board)).toBeVisible();
  await fronts(board).toEqual(['Untitled-1']);
});

test('the board tells of a command and a task that end, and one press goes back to the terminal', async ({ board }) => {
  const { page, workbench } = board;
  const folder = workbench.server.profile.workspace('main');
  const tasks = [{ label: 'compile', type: 'process', command: 'true', problemMatcher: [] }];
  mkdirSync(join(folder, '.vscode'), { recursive: true });
  writeFileSync(join(folder, '.vscode/tasks.json'), JSON.stringify({ version: '2.0.0', tasks }));
  const script = 'echo begun; until rm go; do sleep 0.05; done 2>/dev/null; exit 3';
  writeFileSync(join(folder, 'deploy'), script, { mode: 0o755 });
  await openCode(board);
  // Only this renderer puts a terminal's text where a test can read it.
  await workbench.changeSettings({ 'terminal.integrated.gpuAcceleration': 'off' });
  await workbench.run('Terminal: Create New Terminal');
  await page.locator('.terminal-command-decoration').first().waitFor();
  await page.keyboard.type('TOKEN=secret ./deploy --key secret\n');
  // Once its output shows, the editor has told of its start. So it began before the board, and counts as long.
  await expect(page.locator('.terminal-wrapper.active .xterm-rows')).toContainText('begun');
  await page.keyboard.press(KEY);
  await board.type('1');

  writeFileSync(join(folder, 'go'), '');
  await expect(board.part('work')).toContainText(/deploy.*failed/);
  await expect(board.webview.locator('body')).not.toContainText('secret', { useInnerText: true });
  await board.type('A');
  await expect(board.part('moves')).toHaveText('1');
  await board.button(/^Back to work/).click();
  await fronts(board).toEqual(['Untitled-1']);
  await expect(terminal(board)).toBeFocused();

  await page.keyboard.press(KEY);
  await board.press('Control+z');
  await expect(board.part('work')).toHaveText('');
  await workbench.run('Tasks: Run Task');
  await workbench.pick('compile');
  await expect(board.part('work')).toContainText('compile');
  await expect(board.part('work')).not.toContainText('failed');
  await workbench.run('Terminal: Kill All Terminals');
  for (const made of ['.vscode', 'deploy']) rmSync(join(folder, made), { recursive: true });
});

test('the view holds the same game, with its keys', async ({ board }) => {
  const { page, workbench } = board;
  await board.type('1A 2B');
  await expect(board.part('moves')).toHaveText('2');
  await expect(page.locator('.activitybar').getByRole('tab', { name: 'FreeCell' })).toHaveCount(0);
  await board.run('Focus on FreeCell View');
  await expect(workbench.tabs).toHaveCount(0);
  await board.press('Control+z');
  await expect(board.part('moves')).toHaveText('1');

  await workbench.run('File: New Untitled Text File');
  await code(board).waitFor();
  await page.keyboard.press(KEY);
  await markPage(board);
  await board.press(KEY);
  await expect(page.locator('.part.panel')).toBeHidden();
  await expect(code(board)).toBeVisible();
  await board.run('Resume Game');
  await expect(markedPage(board), 'The page should have lived on').toHaveCount(1);

  await chooseInMore(viewActions(page), 'Move to Editor Tab');
  await fronts(board).toEqual(['Untitled-1', 'FreeCell']);
  await expect(page.locator('iframe.webview')).toHaveCount(1);
  await board.press('Control+z');
  await expect(board.part('moves')).toHaveText('0');
  await workbench.run('Terminal: Kill All Terminals');
});

test("a very quick tap on the demo's item leaves the keys with the board", async ({ board }) => {
  await board.press();
  // The press and its release in one task, so that the command is on its way before the board knows of the blur.
  await demoSwitch(board).evaluate((item: HTMLElement) => {
    item.focus();
    item.click();
  });
  await expect(demoSwitch(board)).toHaveAccessibleName(/^Stop/);
  await board.press('Escape');
  await expect(demoSwitch(board)).toHaveAccessibleName(/^Start/);
});
