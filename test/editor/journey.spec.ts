import { Board } from '../../tools/editor/board';
import { expectScreenToMatchHost, keysToWin, moveCount } from '../board/screen';
import { TEST_SETTINGS, demoSwitch, expect, test } from './fixtures';

const SETTINGS = { 'freecell.winnableOnly': true, 'freecell.par': true, 'freecell.outlook': true };

test('from New Game to a high score, in the Node extension host', async ({ board }) => {
  await board.workbench.changeSettings(SETTINGS);
  await journey(board, false);
});

test('from install to a high score, in the web extension host', async ({ freshWindow }) => {
  const server = { webHost: true, settings: { ...TEST_SETTINGS, ...SETTINGS } };
  await journey(new Board(await freshWindow({ server })), true);
});

async function journey(board: Board, webHost: boolean) {
  const { workbench } = board;
  let isWebEntryLoaded = false;
  workbench.page.on('request', (request) => (isWebEntryLoaded ||= request.url().includes('main.web.js')));

  await test.step('New Game deals at once, and the solver answers', async () => {
    await expect(demoSwitch(board)).toBeVisible();
    await board.run('New Game');
    await expect(board.part('deal')).toHaveText(/^R[0-9A-Z]{7}$/);
    await expect(board.part('outlook')).toHaveText('Winnable');
    await expect(board.part('par')).toHaveText(/^\d+ fewest (known|possible)$/);
    await expect
      .poll(() =>
        board
          .card('KH')
          .locator('img')
          .evaluate((art) => art.naturalWidth),
      )
      .toBeGreaterThan(0);
  });

  const [deal, keys] = [await board.part('deal').innerText(), (await keysToWin(board)).split(' ')];
  await test.step('a reload in mid-game keeps the game and its history', async () => {
    await board.type(keys.slice(0, 10).join(''));
    await expect(board.part('moves')).toHaveText('10');
    await workbench.reload();
    await expect(board.part('moves')).toHaveText('10');
    expect(isWebEntryLoaded).toBe(webHost);
    await board.press('Control+z');
    await expect(board.part('moves')).toHaveText('9');
  });

  await test.step('a win typed at machine speed is a high score', async () => {
    await board.type(keys.slice(9).join('').toLowerCase());
    await expect(board.part('score')).toHaveText((14_200 - keys.length).toLocaleString('en'));
    await expect(board.part('win')).toContainText('You won');
    await board.run('Show High Scores');
    await expect(board.button(`Replay ${deal}`)).toBeVisible();
  });

  // The rest is the same in both hosts.
  if (webHost) return;

  await test.step('the status bar starts and stops the demo, opening the tab', async () => {
    await workbench.run('View: Close All Editors');
    await expect(workbench.tabs).toHaveCount(0);
    await demoSwitch(board).click();
    await expect(board.part('deal')).not.toHaveText(deal);
    await expect.poll(() => moveCount(board)).toBeGreaterThan(2);
    await demoSwitch(board).click();
    await board.button('Back to my game').click();
    await expect(board.part('deal')).toHaveText(deal);
  });

  await test.step('an earlier deal is replayed from the quick-pick', async () => {
    await board.deal('#11,982');
    await board.run('Replay Previous Deal…');
    await expect(workbench.quickPickRows).toContainText([/#11982.*FreeCell.*unfinished/, new RegExp(`${deal}.*won`)]);
    await workbench.answer(deal.toLowerCase());
    await expect(board.part('deal')).toHaveText(deal);
    await expect(board.part('moves')).toHaveText('0');
    await expect(workbench.tabs).toHaveCount(1);
    await expectScreenToMatchHost(board);
  });
}
