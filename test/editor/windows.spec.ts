import { Board } from '../../tools/editor/board';
import { readGlobalState } from '../../tools/editor/globalState';
import { moveCount } from '../board/screen';
import { standingsIn } from '../board/standings';
import { WINNING_KEYS } from '../games';
import { demoSwitch, expect, test } from './fixtures';
import { chooseInMore, tabActions } from './menus';

const FIRST = WINNING_KEYS['freecell 1'].split(' ');
const SECOND = WINNING_KEYS['freecell 2'].split(' ');

// One test, as each window is slow to open.
test('windows share the records, and each keeps its game', async ({ freshWindow }) => {
  const first = new Board(await freshWindow({ folder: 'first' }));
  const standings = () => expect.poll(async () => standingsIn(await readGlobalState(first.page)));

  await test.step('two windows win at once, and one plays while the other runs the demo', async () => {
    const second = new Board(await first.workbench.openAnother(null));
    await first.deal(1);
    await second.deal(2);
    await first.type(FIRST.slice(0, -1).join(''));
    await second.type(SECOND.slice(0, -1).join(''));
    await Promise.all([first.type(FIRST.at(-1)), second.type(SECOND.at(-1))]);
    await standings().toMatchObject({ scores: [{ deal: '#2' }, { deal: '#1' }], statistics: { played: 2, won: 2 } });

    await demoSwitch(first).click();
    await second.deal(617);
    await second.type('1A');
    await expect(second.part('moves')).toHaveText('1');
    await expect.poll(() => moveCount(first)).toBeGreaterThan(1);
    await demoSwitch(first).click();
    await second.workbench.run('View: Close All Editors');
    await expect(second.workbench.statusBarItems.filter({ hasText: '#617' })).toBeVisible();
    await second.page.close();
  });

  await test.step('the game of an empty window that has closed is resumed in another', async () => {
    await first.run('Resume Game');
    await expect(first.part('deal')).toHaveText('#617');
    await expect(first.part('moves')).toHaveText('1');
  });

  const twin = new Board(await first.workbench.openAnother('first'));
  await test.step("two browser tabs on one folder keep each other's moves", async () => {
    await twin.run('Resume Game');
    await expect(twin.part('moves')).toHaveText('1');
    await first.type('2B 3C');
    await expect(first.part('moves')).toHaveText('3');
    await twin.workbench.run('View: Close All Editors');
    await first.workbench.reload();
    // The tabs share their layout too, so the board may not come back by itself.
    for (const board of [first, twin]) {
      await board.run('Resume Game');
      await expect(board.part('moves')).toHaveText('3');
    }
  });

  await test.step("a game that another tab's has displaced is still there to resume", async () => {
    await twin.deal(5, { giveUp: true });
    await twin.type('1A');
    await expect(twin.part('moves')).toHaveText('1');
    await standings().toMatchObject({ statistics: { played: 3, won: 2 } });
    await first.deal(6, { giveUp: 'ifAsked' });
    await first.type('1A 2B');
    await expect(first.part('moves')).toHaveText('2');
    await twin.page.close();
    await chooseInMore(tabActions(first.page), 'Play', 'Resume Another Game…');
    await first.start(() => first.workbench.pick('#5'));
    await expect(first.part('deal')).toHaveText('#5');
    await expect(first.part('moves')).toHaveText('1');
    await standings().toMatchObject({ statistics: { played: 3, won: 2 } });
  });
});
