import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Board } from '../../tools/editor/board';
import { writeGlobalState } from '../../tools/editor/globalState';
import stored from '../fixtures/stored-1.json';
import { WINNING_KEYS } from '../games';
import { expect, test } from './fixtures';
import { standings } from './screen';

const PERFECT = WINNING_KEYS['freecell 2'];
const ALL_BUT_LAST = PERFECT.slice(0, -3);

test('a deal remembers its best win, which can be reviewed, copied and replayed', async ({ freshWindow }) => {
  const workbench = await freshWindow();
  const board = new Board(workbench);
  await board.deal(2);
  await board.type(`${ALL_BUT_LAST} 7A AF`);
  await expect(board.part('best')).toContainText('76');
  await board.press('Control+z', 'Control+z');
  await expect(board.part('moves')).toHaveText('74');
  await board.type('7F');
  await expect(board.part('best')).toHaveText(/^75.*par/i);
  await board.deal(3);
  await expect(board.part('best')).toBeHidden();
  expect(await board.copy('Copy Result')).toContain('#2: won in 75 moves (par 75)');

  await board.run('Replay Previous Deal…');
  const row = workbench.quickPickRows.filter({ hasText: 'won in 75, at par' });
  await row.hover();
  await row.getByLabel('Review').click();
  await expect(board.part('review')).toHaveAttribute('aria-busy', 'false');
  await expect(board.part('deal')).toHaveText('#2');

  await board.run('Show Statistics');
  await expect(board.part('records-freecell')).toContainText(/Played1Won1Win rate100%/);
  await board.start(() => board.button('Deal 2, won at par').click());
  await expect(board.part('best')).toContainText('75');
  await board.run('Show High Scores');
  await board.button('Earlier month').click();
  await board.start(() => board.button(/^1 \w+ \d{4}, not played$/).click());
  await expect(workbench.webview.getByText(/^Daily \d{4}-\d\d-01$/)).toBeVisible();
});

test('high scores and previous deals are replayed, and cleared after confirmation', async ({ board, workbench }) => {
  await board.type(WINNING_KEYS['freecell 1']);
  await board.part('win').waitFor();
  await board.deal(2);
  await board.run('Show High Scores');
  await board.start(() => board.button('Replay #1').click());
  await expect(board.part('deal')).toHaveText('#1');
  await board.run('Show High Scores');
  await board.run('Reset High Scores');
  await workbench.pressDialogButton('Cancel');
  await expect(board.button('Replay #1')).toBeVisible();
  await board.run('Reset High Scores');
  await workbench.pressDialogButton('Reset');
  await expect(board.part('records-freecell')).toContainText('No scores yet');
  await board.run('Clear Previous Deals');
  await workbench.pressDialogButton('Clear');
  await board.run('Replay Previous Deal…');
  await expect(workbench.notifications).toContainText(['no previous deals']);
  await workbench.run('Notifications: Clear All Notifications');
});

test("version 1's records open, and travel to another machine in a file", async ({ freshWindow, server }) => {
  const [first, second] = [
    new Board(await freshWindow({ folder: 'records' })),
    new Board(await freshWindow({ folder: 'records' })),
  ];
  const folder = server.profile.workspace('records');
  await writeGlobalState(first.workbench.page, stored.globalState);
  await first.run('Resume Game');
  await expect(first.part('moves')).toHaveText('5');
  await first.run('Export Records…');
  await expect(first.workbench.quickInputField).toHaveValue(/freecell-records-.*\.json$/);
  await first.workbench.page.keyboard.press('Enter');
  await expect(first.workbench.notifications).toContainText(['exported']);

  const [name] = readdirSync(folder);
  writeFileSync(join(folder, 'cut.json'), readFileSync(join(folder, name), 'utf8').slice(0, 200));
  for (const [file, notice] of [
    ['cut.json', 'cut short'],
    [name, 'merged with yours'],
    [name, 'nothing new'],
  ]) {
    await second.run('Import Records…');
    await second.workbench.pick(file);
    await expect(second.workbench.notifications.filter({ hasText: notice })).toHaveCount(1);
  }
  const { scores, statistics, wins } = await standings(first);
  await expect.poll(() => standings(second)).toMatchObject({ scores, statistics, wins });
  expect((await standings(second)).statistics).toMatchObject({ played: 3, won: 2 });
});
