import { GAMES } from '../../src/engine/rules';
import { SHOW_MILLISECONDS } from '../../src/webview/table/flourish';
import { WINNING_KEYS } from '../games';
import { expect, test } from './fixtures';
import { expectScreenToMatchHost } from './screen';

test('the start-up show plays once a window, and a move typed during it is not lost', async ({
  closedBoard: board,
}) => {
  await board.changeSettings({ startupShow: true, animation: 'normal' });
  // The show's timer is held, so a busy machine cannot miss the show, and only the key can end it.
  await board.page.addInitScript((held) => {
    const start = window.setTimeout;
    window.setTimeout = (action, delay, ...rest) => start(delay === held ? () => {} : action, delay, ...rest);
  }, SHOW_MILLISECONDS);
  await board.run('New Game');
  await board.part('startup-show').waitFor();
  await board.rest();
  await expect(board.part('startup-show')).toBeVisible();
  await board.type('1A');
  await expect(board.part('startup-show')).toBeHidden();
  await expect(board.part('moves')).not.toHaveText('0');
  await board.close();
  await board.run('Resume Game');
  await board.card('AS').waitFor();
  await board.settled();
  expect(await board.part('startup-show').count()).toBe(0);
});

test('Switch Game leads to every game and size, and Next Deal goes on in it', async ({ board }) => {
  await board.run('switchGame');
  await expect(board.pickerRows.filter({ hasText: 'Seahaven' })).toContainText('89% of deals can be won');
  await board.pick('Seahaven');
  await board.settled();
  await expect(board.part('outlook')).toHaveText('Winnable');
  await expectScreenToMatchHost(board, GAMES.seahaven);
  await board.run('switchGame');
  for (const row of ['Another size', /^FreeCell/, '7 columns', '6 depots']) await board.pick(row);
  await board.settled();
  expect((await board.stores()).settings).toMatchObject({ 'freecell.game': 'freecell', 'freecell.depots': 6 });
  await board.deal(41);
  await board.run('nextDeal');
  await expect(board.webview.getByRole('heading', { level: 1 })).toHaveText(/^FreeCell with 7 columns and 6 /);
  await expect(board.part('deal')).toHaveText('#42');
  await board.changeSettings({ columns: 11 });
  await expect(board.notifications).toContainText(['6 to 10 columns']);
});

test("Baker's Game is chosen under its other names, and won by its own rules", async ({ board }) => {
  await board.run('Switch Game');
  await board.pick("Baker's Dozen or Brain Jam");
  await board.settled();
  await board.deal(2);
  await expect(board.webview.getByRole('heading', { level: 1 })).toHaveText("Baker's Game");
  await board.type(WINNING_KEYS['bakers 2']);
  await expect(board.part('win')).toContainText("Number 1 in the Baker's Game high scores");
});
