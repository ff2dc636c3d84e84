import { DECK, formatCard } from '../../src/engine/card';
import type { RigBoard } from '../../tools/rig/board';
import { cards } from '../engine/support';
import { STUCK_KEYS, WINNING_KEYS } from '../games';
import { expect, test } from './fixtures';
import { layoutFaults, toggleLongWords } from './layoutFaults';
import { AIM, CHALLENGE_WON, CHOICES, WHY_LOST, reviewEnding, showSnapshot } from './madeUp';

/** A side bar, the tab beside the code, a panel and a whole tab. */
const SIZES = [
  [276, 560],
  [470, 710],
  [500, 250],
  [930, 230],
  [1120, 600],
];
const FOUR_K = [3792, 2070];

async function expectToFit(board: RigBoard, screen: string, sizes = SIZES) {
  const frame = await board.frame();
  await board.settled();
  for (const [width, height] of sizes) {
    await board.look({ width, height });
    await expect.poll(() => frame.evaluate(layoutFaults), `${screen} at ${width} px`).toEqual([]);
    await frame.evaluate(toggleLongWords);
    expect(await frame.evaluate(layoutFaults), `${screen} at ${width} px, in long words`).toEqual([]);
    await frame.evaluate(toggleLongWords);
  }
}

test('the measure sees text that overlaps or is cut off', async ({ board }) => {
  const frame = await board.frame();
  const faultsWith = async (translate: string) => {
    await board.webview.locator('.deal').evaluate((deal, by) => void (deal.style.translate = by), translate);
    return frame.evaluate(layoutFaults);
  };
  expect(await faultsWith('-60px')).toContain('overlap: FreeCell / #1');
  expect(await faultsWith('0 -30px')).toContain('cut off: #1');
  expect(await faultsWith('')).toEqual([]);
});

test('all that the board says fits', async ({ board }) => {
  await showSnapshot(board, { isNewcomer: true, offersLessons: true, isDailyOpen: true });
  await expectToFit(board, 'A newcomer');
  await showSnapshot(board, WHY_LOST);
  await expectToFit(board, 'A lost challenge');
  await showSnapshot(board, AIM, { work: { name: 'npm: build the packages for production', outcome: 'failed' } });
  await expectToFit(board, 'A hint and ended work');
  await showSnapshot(board, CHALLENGE_WON, { work: null });
  await expectToFit(board, 'A win', [...SIZES, FOUR_K]);
  await showSnapshot(board, {}, { page: CHOICES });
  await expectToFit(board, 'What to play');
});

test('ties for closest, no moves left and the legend fit', async ({ board }) => {
  await board.deal(617);
  await board.type('83 4A');
  await expect(board.part('closest')).toContainText('each under');
  await expectToFit(board, 'Ties');
  await board.deal(1, { giveUp: true });
  await board.type(STUCK_KEYS);
  await board.button('All controls').click();
  await expectToFit(board, 'No moves left');
});

test('a column of 19 fits', async ({ board }) => {
  const long = cards('AC AD AH AS 2D 2H KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2C 3H');
  const rest = DECK.filter((card) => !long.includes(card));
  const columns = [long, ...Array.from({ length: 7 }, (_, column) => rest.filter((_, index) => index % 7 === column))];
  await board.paste(columns.map((column) => `: ${column.map(formatCard).join(' ')}`).join('\n'));
  await expectToFit(board, 'A long column');
});

test('the largest and smallest games fit, with their instructions and the demo', async ({ board }) => {
  await board.changeSettings({ game: 'bakers', columns: 6, depots: 0, outlook: false });
  await board.deal(6);
  await expectToFit(board, 'The smallest game');
  await board.changeSettings({ columns: 10, depots: 8 });
  await board.deal(10);
  await expectToFit(board, 'The largest game');
  await board.run('showInstructions');
  await expectToFit(board, 'The instructions', SIZES.slice(0, 2));
  await board.press('Escape');
  for (const stopped of [false, true]) {
    await showSnapshot(board, { mode: { kind: 'demo', stopped } });
    await expectToFit(board, 'The demo');
  }
});

test('the records and the review fit', async ({ board }) => {
  await board.changeSettings({ outlook: false });
  await board.type(WINNING_KEYS['freecell 1']);
  await board.button('High scores').click();
  await expect(board.part('records-freecell')).toContainText('#1');
  await expectToFit(board, 'The records');
  await board.press('Escape');
  await reviewEnding(board);
  await expectToFit(board, 'The review');
});
