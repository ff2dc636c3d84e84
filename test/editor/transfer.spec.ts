import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Board } from '../../tools/editor/board';
import { expect, test } from './fixtures';

test('Copy Game and Paste Game give the same game, to step through', async ({ board }) => {
  await board.type('6A 6B 6F');
  const [game, position] = [await board.copy('Copy Game'), await board.copy('Copy Board')];
  await board.deal(2, { giveUp: true });
  await board.paste(game);
  await expect(board.part('message')).toContainText('the game is assisted');
  expect(await board.copy('Copy Board')).toBe(position);
  await board.press('Control+z');
  await expect(board.card('AC')).toHaveAttribute('data-pile', '6');
});

test('bad text leads with its cause, and leaves the game alone', async ({ board, workbench }) => {
  await board.type('1A');
  await board.setClipboard('#617\n83 4h');
  await board.run('Paste Game');
  await expect(workbench.notifications).toContainText([/^\S+ is not next on its foundation: move 2, `4h` \(line 2\)/]);
  await expect(board.part('moves')).toHaveText('1');
  await workbench.run('Notifications: Clear All Notifications');
});

test('moves that play in both dialects are asked about', async ({ board, workbench }) => {
  await board.setClipboard('1: 6a 6b');
  await board.run('Paste Game');
  await expect(workbench.quickPickRows).toHaveCount(2);
  await workbench.pick('3 cards home');
  await expect(board.part('moves')).toHaveText('5');
});

test('an imported board is replayed from the previous deals', async ({ board, workbench }) => {
  await board.paste(await board.copy('Copy Board'));
  const id = await board.part('deal').innerText();
  await board.deal(2);
  await board.run('Replay Previous Deal…');
  await board.start(() => workbench.pick(id));
  await expect(board.card('JD')).toHaveAttribute('data-pile', '1');
  expect(id).toMatch(/^B/);
});

test("a saved file opens from the Explorer's context menu and from Open Game", async ({ board, workbench, server }) => {
  const file = (name: string) => join(server.profile.workspace('main'), name);
  await board.type('1A 2B');
  await board.run('Save Game…');
  await expect(workbench.quickInputField).toHaveValue(/freecell-1\.freecell$/);
  await workbench.page.keyboard.press('Enter');
  await expect(board.part('message')).toHaveText('Saved as freecell-1.freecell');
  expect(readFileSync(file('freecell-1.freecell'), 'utf8')).toContain('Deal: #1');

  await board.run('Open Game…');
  await workbench.pick('freecell-1.freecell');
  await expect(board.part('message')).toHaveText('That is the game on the table');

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

test('Ctrl+V on the board pastes a game, with its rules', async ({ board }) => {
  await board.setClipboard('Game: Eight Off\nDeal: #617');
  await board.start(() => board.press('Control+v'));
  await expect(board.slot('J')).toBeVisible();
  expect(await board.copy('Copy Board')).toMatch(/\nGame: Eight Off\n$/);
  await board.paste('Game: FreeCell\nDeal: #2');
});

test('Copy Game during the demo asks whose game is meant', async ({ board, workbench }) => {
  await board.type('1A');
  await board.setClipboard('');
  await board.run('Toggle Demo Mode');
  await board.run('Copy Game');
  await expect(workbench.quickPickRows).toHaveText([/Your game/, /The demo's game/]);
  await workbench.pick('Your game');
  await expect.poll(() => workbench.page.evaluate(() => navigator.clipboard.readText())).toMatch(/Moves:\n1a\n$/);
  // A demo left running would slow the tests that open windows of their own.
  await board.run('Resume Game');
});

test('a file has its faults underlined, and the board follows its cursor and its edits', async ({
  freshWindow,
  server,
}) => {
  const text =
    'Game: FreeCell\nDeal: #1\nDialect: every move written\nMoves:\n3a {note <b>Early</b>}\n  {or 4a 4h}\n32 1h';
  writeFileSync(join(server.profile.workspace('study'), 'one.freecell'), text);
  const workbench = await freshWindow({ folder: 'study' });
  const [{ page }, board] = [workbench, new Board(workbench)];
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await board.deal(2);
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
  await expect(board.part('summary')).toContainText('has a fault');
  await expect(board.card('QS')).toHaveAttribute('data-pile', 'B');
  await page.keyboard.type('c');
  await expect(board.card('8C')).toHaveAttribute('data-pile', 'C');
  await board.rest();
});
