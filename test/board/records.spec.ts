import type { RigBoard } from '../../tools/rig/board';
import stored from '../fixtures/stored-1.json';
import { WINNING_KEYS } from '../games';
import { expect, test } from './fixtures';
import { standingsIn } from './standings';

const ALL_BUT_LAST = WINNING_KEYS['freecell 2'].slice(0, -3);

const standings = async (board: RigBoard) => standingsIn((await board.stores()).globalState);

test('a deal remembers its best win, which can be reviewed, copied and replayed', async ({ closedBoard: board }) => {
  await board.changeSettings({ par: true });
  await board.deal(2);
  await board.type(`${ALL_BUT_LAST} 7A AF`);
  await expect(board.part('best')).toContainText('76');
  await board.press('Control+z', 'Control+z');
  await expect(board.part('moves')).toHaveText('74');
  await board.type('7F');
  await expect(board.part('best')).toHaveText('75');
  await expect(board.webview.getByRole('img', { name: 'Medal: made par' })).toBeVisible();
  await board.deal(3);
  await expect(board.part('best')).toBeHidden();
  expect(await board.copy('Copy Result')).toMatch(/#2\b.*\b75 moves/);

  await board.run('Replay Previous Deal…');
  await board.picker.locator('.row', { hasText: 'won in 75, at par' }).getByRole('button', { name: 'Review' }).click();
  await expect(board.part('review')).toHaveAttribute('aria-busy', 'false');
  await expect(board.part('deal')).toHaveText('#2');

  await board.run('Show Statistics');
  await expect(board.part('records-freecell')).toContainText(/Played1Wins1Win rate100%/);
  await board.button('Deal 2, won at par').click();
  await expect(board.part('best')).toContainText('75');
  await board.run('Show High Scores');
  await board.button('Earlier month').click();
  await board.button(/^\w+ 1, \d{4}, not played$/).click();
  await expect.poll(async () => (await board.view()).snapshot.daily).toMatch(/-01$/);
});

test('high scores and previous deals are replayed, and cleared after confirmation', async ({ closedBoard: board }) => {
  await board.reload({ globalState: { records: { ...stored.globalState.records, sharedMatch: undefined } } });
  await board.deal(2);
  await board.run('Show High Scores');
  await board.button('Replay #1').click();
  await expect(board.part('deal')).toHaveText('#1');
  await board.run('Show High Scores');
  await board.run('Reset High Scores');
  await expect(board.dialog.getByRole('button').first()).toHaveText('Export Records…');
  await board.answer('Cancel');
  await board.settled();
  await expect(board.button('Replay #1')).toBeVisible();
  await board.run('Reset High Scores');
  await board.answer('Reset');
  await expect(board.part('records-freecell')).toContainText('No scores yet');
  await board.run('Clear Previous Deals');
  await board.answer('Clear');
  await board.run('Replay Previous Deal…');
  await expect(board.notifications).toContainText(['no previous deals']);
});

test("version 1's records open, and travel to another machine in a file", async ({ closedBoard: board }) => {
  await board.reload({ globalState: stored.globalState });
  await board.run('resumeGame');
  await expect(board.part('moves')).toHaveText('5');
  await board.run('exportRecords');
  await expect(board.picker.locator('input')).toHaveValue(/freecell-records-.*\.json$/);
  await board.enter('/whole.json');
  await expect(board.notifications).toContainText(['exported']);
  const { scores, statistics, wins } = await standings(board);
  expect(statistics).toMatchObject({ played: 3, won: 2 });

  const whole = (await board.stores()).files['/whole.json'];
  await board.reload({
    globalState: {},
    workspaceState: {},
    files: { '/whole.json': whole, '/cut.json': whole.slice(0, 200) },
  });
  for (const [file, notice] of [
    ['/cut.json', 'cut short'],
    [
      '/whole.json',
      'Added from whole.json: 4 games, 4 high scores, 4 previous deals, the moves of 1 game, 1 game under way and 1 best win.',
    ],
    ['/whole.json', 'nothing new'],
  ]) {
    await board.run('importRecords');
    await board.enter(file);
    await expect(board.notifications.filter({ hasText: notice })).toHaveCount(1);
  }
  await expect.poll(() => standings(board)).toMatchObject({ scores, statistics, wins });
});

test('damaged records are set aside in a file', async ({ closedBoard: board }) => {
  const damaged = { ...stored.globalState.records, deals: 17, sharedMatch: undefined };
  await board.reload({ globalState: { records: damaged } });
  await board.deal(1);
  await expect(board.notifications).toHaveText([/stored data was damaged/]);
  await expect(board.part('deal')).toHaveText('#1');
  const copies = Object.entries((await board.stores()).files).filter(([path]) => path.includes('/damaged'));
  expect(copies.map(([, bytes]) => JSON.parse(Buffer.from(bytes).toString()))).toEqual([damaged]);
  await expect.poll(() => standings(board)).toMatchObject({ scores: [{ score: 14_125 }, {}, {}], classic: '1' });
});

test('the records of a newer version are left alone', async ({ closedBoard: board }) => {
  const newer = { version: 99, scores: 'in a form to come' };
  await board.reload({ globalState: { records: newer } });
  await board.deal(2);
  await expect(board.notifications.filter({ hasText: 'newer version' })).toHaveCount(1);
  await board.type('1F');
  await board.deal(3, { giveUp: true });
  await board.settled();
  expect((await board.stores()).globalState.records).toEqual(newer);
});

// In the rig the host has the player's time zone too, so the board alone is told of another.
test("the daily deal follows the player's calendar, not the host's", async ({ closedBoard: board, page }) => {
  await page.clock.setFixedTime('2027-03-01T12:00:00Z');
  await page.addInitScript(() => void (Date.prototype.getTimezoneOffset = () => -14 * 60));
  await board.run('dailyDeal');
  await board.settled();
  expect((await board.view()).snapshot.daily).toBe('2027-03-02');
});
