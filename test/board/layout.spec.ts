import { DECK, formatCard } from '../../src/engine/card';
import { VIEWPORT } from '../../tools/editor/browser';
import type { RigBoard } from '../../tools/rig/board';
import { cards } from '../engine/support';
import { STUCK_KEYS, WINNING_KEYS } from '../games';
import { expect, test } from './fixtures';
import { layoutFaults } from './layoutFaults';
import { keysToWin } from './screen';

test.use({ settings: { par: true } });

const SIZES = [
  [300, 530],
  [400, 467],
  [650, 1010],
  [930, 610],
  [1352, 390],
  [3792, 2070],
];

async function expectToFit(board: RigBoard, screen: string) {
  const frame = await board.frame();
  for (const [width, height] of SIZES) {
    await board.look({ width, height });
    await expect.poll(() => frame.evaluate(layoutFaults), `${screen} at ${width} px`).toEqual([]);
  }
  await board.look(VIEWPORT);
}

test('the measure sees text that overlaps or is cut off', async ({ board }) => {
  const frame = await board.frame();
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

test('the largest and smallest games fit, with their instructions and the demo', async ({ board }) => {
  for (const [columns, depots] of [
    [6, 0],
    [10, 8],
  ]) {
    await board.changeSettings({
      game: 'bakers',
      columns: columns,
      depots: depots,
    });
    await board.deal(columns);
    await expectToFit(board, `${columns} columns and ${depots} depots`);
  }
  await board.press('Shift+I');
  await board.webview.getByRole('dialog').waitFor();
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
