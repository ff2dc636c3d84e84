import { DECK, formatCard } from '../../src/engine/card';
import type { Board } from '../../tools/editor/board';
import { VIEWPORT } from '../../tools/editor/browser';
import { cards } from '../engine/support';
import { STUCK_KEYS, WINNING_KEYS } from '../games';
import { expect, test } from './fixtures';
import { layoutFaults } from './layoutFaults';
import { keysToWin } from './screen';

/** The tab's own width, and the window's height. */
const SIZES = [
  [300, 620],
  [400, 557],
  [650, 1100],
  [930, 700],
  [1352, 480],
  [3792, 2160],
];
const ACTIVITY_BAR = 48;

async function expectToFit(board: Board, screen: string) {
  const { page } = board.workbench;
  const frame = await board.workbench.webviewFrame();
  await board.rest();
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width: width + ACTIVITY_BAR, height });
    await expect.poll(() => frame.evaluate(() => innerWidth)).toBe(width);
    await expect.poll(() => frame.evaluate(layoutFaults), `${screen} at ${width} px`).toEqual([]);
  }
  await page.setViewportSize(VIEWPORT);
}

test.beforeEach(async ({ board, workbench }) => {
  if (await workbench.page.locator('.part.sidebar').isVisible()) await workbench.run('View: Close Primary Side Bar');
  await workbench.run('View: Focus Active Editor Group');
  await board.rest();
});

test('the measure sees text that overlaps or is cut off', async ({ board, workbench }) => {
  const frame = await workbench.webviewFrame();
  const faultsWith = async (translate: string) => {
    await board.part('deal').evaluate((deal, by) => void Object.assign(deal.style, { translate: by }), translate);
    return frame.evaluate(layoutFaults);
  };
  expect(await faultsWith('-40px')).toEqual(['overlap: FreeCell / #1']);
  expect(await faultsWith('0 -30px')).toContain('cut off: #1');
  expect(await faultsWith('')).toEqual([]);
});

test('play fits: ties for closest, a hint, a refusal when lost, no moves left and the legend', async ({ board }) => {
  await board.deal(617);
  await board.type('83 4A');
  await board.press('Shift+T', 'Shift+T');
  await expect(board.part('message')).toContainText('Ask again to play it');
  await expectToFit(board, 'A hint');
  await board.button('Restart').click();
  await board.type('58 82 8A 13');
  await expect(board.part('outlook')).toHaveText('Lost');
  await expectToFit(board, 'A refusal');
  await board.deal(1, { giveUp: true });
  await board.type(STUCK_KEYS);
  await board.button('All controls').click();
  await board.button('Sound on').waitFor();
  await expectToFit(board, 'No moves left');
});

test('a column of 19 fits', async ({ board }) => {
  const long = cards('AC AD AH AS 2D 2H KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2C 3H');
  const rest = DECK.filter((card) => !long.includes(card));
  const columns = [long, ...Array.from({ length: 7 }, (_, column) => rest.filter((_, index) => index % 7 === column))];
  await board.paste(columns.map((column) => `: ${column.map(formatCard).join(' ')}`).join('\n'));
  await expectToFit(board, 'A long column');
});

test('the largest and smallest games fit, with their instructions and the demo', async ({ board, workbench }) => {
  for (const [columns, depots] of [
    [6, 0],
    [10, 8],
  ]) {
    await workbench.changeSettings({
      'freecell.game': 'bakers',
      'freecell.columns': columns,
      'freecell.depots': depots,
    });
    await board.deal(columns);
    await expectToFit(board, `${columns} columns and ${depots} depots`);
  }
  await board.press('Shift+I');
  await workbench.webview.getByRole('dialog').waitFor();
  await expectToFit(board, 'The instructions');
  await board.press('Escape', 'Shift+P');
  await board.button('Stop the demo').click();
  await board.button('Back to my game').waitFor();
  await expectToFit(board, 'The stopped demo');
});

test('the win, the records with a shuffled deal, and the study fit', async ({ board }) => {
  await board.deal('R1Z4K9QD');
  await board.type(await keysToWin(board));
  await board.part('win').waitFor();
  await board.deal(1);
  await board.type(WINNING_KEYS['freecell 1']);
  await expect(board.part('win')).toContainText('over par');
  await expectToFit(board, 'The win');
  await board.button('High scores').click();
  await expect(board.part('records-freecell')).toContainText('R1Z4K9QD');
  await expectToFit(board, 'The records');
  await board.run('Review Game');
  await expect(board.part('review')).toHaveAttribute('aria-busy', 'false');
  await expectToFit(board, 'The study');
});
