import { GAMES } from '../../src/engine/rules';
import { SHOW_MILLISECONDS } from '../../src/webview/table/flourish';
import { Board } from '../../tools/editor/board';
import { TEST_SETTINGS, expect, test } from './fixtures';
import { demoSwitch, expectScreenToMatchHost, keysToWin, moveCount } from './screen';

for (const [host, webHost] of [
  ['Node', false],
  ['web', true],
] as const) {
  test(`from install to high score, in the ${host} extension host`, async ({ freshWindow }) => {
    const settings = { ...TEST_SETTINGS, 'freecell.winnableOnly': true };
    const workbench = await freshWindow({ server: { webHost, settings } });
    const board = new Board(workbench);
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
      await board.run('Undo');
      await expect(board.part('moves')).toHaveText('9');
    });

    await test.step('a win typed at machine speed is a high score', async () => {
      await board.type(keys.slice(9).join('').toLowerCase());
      await expect(board.part('score')).toHaveText((14_200 - keys.length).toLocaleString('en'));
      await expect(board.part('win')).toContainText('Number 1 in the FreeCell high scores');
      await board.run('Show High Scores');
      await expect(board.button(`Replay ${deal}`)).toBeVisible();
    });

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
      await expect(workbench.quickPickRows).toHaveText([
        /#11982.*FreeCell.*unfinished/,
        new RegExp(`${deal}.*\\d{4}-\\d\\d-\\d\\d.*won`),
      ]);
      await workbench.answer(deal.toLowerCase());
      await expect(board.part('deal')).toHaveText(deal);
      await expect(board.part('moves')).toHaveText('0');
      await expect(workbench.tabs).toHaveCount(1);
      await expectScreenToMatchHost(board);
    });
  });
}

test('the start-up show plays once a window, and a move typed during it is not lost', async ({ freshWindow }) => {
  const board = new Board(await freshWindow({ server: {} }));
  // The show's timer is held, so a busy machine cannot miss the show, and only the key can end it.
  await board.workbench.page.addInitScript((held) => {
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
  await board.workbench.run('View: Close All Editors');
  await board.run('Resume Game');
  await board.card('AS').waitFor();
  expect(await board.part('startup-show').count()).toBe(0);
});

test('Switch Game leads to every game and size, and Next Deal goes on in it', async ({ board, workbench }) => {
  const title = workbench.webview.getByRole('heading', { level: 1 });
  await board.start(async () => {
    await board.run('Switch Game');
    await expect(workbench.quickPickRows.filter({ hasText: 'Seahaven' })).toContainText('89% of deals can be won');
    await workbench.pick('Seahaven');
  });
  await expect(board.part('outlook')).toHaveText('Winnable');
  await expectScreenToMatchHost(board, GAMES.seahaven);
  await board.start(async () => {
    await board.run('Switch Game');
    for (const row of ['Another size', /^FreeCellColumns/, '7 columns', '6 depots']) await workbench.pick(row);
  });
  await expect
    .poll(() => workbench.readSettings())
    .toMatchObject({ 'freecell.game': 'freecell', 'freecell.depots': 6 });
  await board.deal(41);
  await board.start(() => board.run('Next Deal'));
  await expect(title).toHaveText('FreeCell with 7 columns and 6 depots');
  await expect(board.part('deal')).toHaveText('#42');
  await workbench.changeSettings({ 'freecell.columns': 11 });
  await expect(workbench.notifications).toContainText(['6 to 10 columns, not 11']);
  await workbench.run('Notifications: Clear All Notifications');
});

test('a game out of sight comes back with one click in the status bar', async ({ board, workbench }) => {
  const waiting = workbench.statusBarItems.filter({ hasText: 'Resume #1' });
  await board.type('1A');
  await expect(board.part('moves')).toHaveText('1');
  await expect(waiting).toBeHidden();
  await workbench.run('View: Close All Editors');
  await waiting.click();
  await expect(board.part('moves')).toHaveText('1');
  await expect(waiting).toBeHidden();
});

test("the daily deal follows the player's calendar, not the host's", async ({ freshWindow }) => {
  // At any hour, one of these is on another date than the host.
  const dateIn = (timeZone) => new Intl.DateTimeFormat('en-CA', { timeZone }).format();
  const timeZone = ['Pacific/Kiritimati', 'Etc/GMT+12'].find((zone) => dateIn(zone) !== dateIn(undefined));
  const board = new Board(await freshWindow({ timeZone }));
  const before = dateIn(timeZone);
  await board.run('Daily Deal');
  const label = await board.workbench.webview.getByText(/^Daily \d/).innerText();
  expect([before, dateIn(timeZone)]).toContain(label.slice(-10));
});
