import { writeFileSync } from 'node:fs';
import type { Board } from '../../tools/editor/board';
import { ACTIVITIES } from '../board/activities';
import { expectScreenToMatchHost } from '../board/screen';
import { expect, test } from './fixtures';
import { chooseInMore, tabActions } from './menus';

test('the title bar carries new game, undo and redo', async ({ board, workbench }) => {
  const action = (name: string) => workbench.page.locator('.editor-actions').getByRole('button', { name });
  await board.type('1A');
  await action('Undo').click();
  await expect(board.part('moves')).toHaveText('0');
  await action('Redo').click();
  await board.type('2B');
  await expect(board.part('moves')).toHaveText('2');
  await board.start(() => action('New Game').click(), { giveUp: true });
});

test('a game out of sight comes back with one click in the status bar', async ({ board, workbench }) => {
  const waiting = workbench.statusBarItems.filter({ hasText: 'FreeCell #1' });
  await board.type('1A');
  await expect(board.part('moves')).toHaveText('1');
  await expect(waiting).toBeHidden();
  await workbench.run('View: Close All Editors');
  await waiting.click();
  await expect(board.part('moves')).toHaveText('1');
  await expect(waiting).toBeHidden();
});

const INTERRUPTIONS = {
  async hiding({ workbench }: Board) {
    await workbench.run('File: New Untitled Text File');
    await workbench.page.locator('.monaco-editor.focused').waitFor();
    await workbench.run('View: Revert and Close Editor');
  },
  closing: ({ workbench }: Board) => workbench.run('View: Close All Editors'),
  async splitting({ workbench }: Board) {
    await workbench.run('View: Split Editor Right');
    await workbench.run('View: Move Editor into Next Group');
    await workbench.run('View: Join All Editor Groups');
  },
};

// The rig has every interruption in every activity. These are the pairs that lean on the editor.
test('hiding, closing or splitting the tab loses nothing', async ({ board, workbench }) => {
  const pairs = [
    [INTERRUPTIONS.hiding, ACTIVITIES.drag],
    [INTERRUPTIONS.closing, ACTIVITIES.demo],
    [INTERRUPTIONS.splitting, ACTIVITIES.drag],
    [INTERRUPTIONS.splitting, ACTIVITIES.demo],
  ];
  for (const [interrupt, begin] of pairs) {
    const moves = await begin(board);
    await interrupt(board);
    await workbench.page.mouse.move(0, 400);
    await workbench.page.mouse.up();
    await board.run('Resume Game');
    await expect(board.part('moves')).toHaveText(String(moves));
    await expect(workbench.tabs).toHaveCount(1);
    await expectScreenToMatchHost(board);
    await board.press('Control+z');
    await expect(board.part('moves')).toHaveText('0');
  }
});

test('a toggle that cannot be written to a broken settings file holds, and says so', async ({ board, workbench }) => {
  const { profile } = workbench.server;
  const settings = await workbench.readSettings();
  writeFileSync(profile.settingsFile, `${JSON.stringify(settings)} ]`);
  await chooseInMore(tabActions(board.page), 'Options', 'Toggle Outlook');
  await expect(workbench.notifications.filter({ hasText: 'could not save your choice' })).toHaveCount(1);
  await expect(board.part('outlook')).toBeVisible();
  profile.writeSettings(settings);
  await workbench.changeSettings({});
  await board.press('Shift+S');
  await expect.poll(() => workbench.readSettings()).toMatchObject({ 'freecell.sound': true, 'freecell.outlook': true });
  await workbench.run('Notifications: Clear All Notifications');
});
