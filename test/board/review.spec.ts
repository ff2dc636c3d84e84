import type { RigBoard } from '../../tools/rig/board';
import { LOSING_KEYS, WINNING_KEYS } from '../games';
import { expectNoViolation } from './axe';
import { expect, test } from './fixtures';
import { reviewed } from './screen';
import { standingsIn } from './standings';

async function reviewLostGame(board: RigBoard) {
  await board.type(LOSING_KEYS);
  await expect(board.part('outlook')).toHaveText('Lost');
  await board.run('Review Game');
  // The fatal move is found first, long before the review is complete.
  await expect(board.part('explanation')).toContainText('It took the last empty free cell');
}

test('a review opens at the fatal move, steps through both lines, and plays on', async ({ board }) => {
  await reviewLostGame(board);
  await expect(board.part('explanation')).toContainText(/Move 5: .*lost the game.*Better:/);
  await expect(board.part('moves')).toHaveText('4');
  await board.type('1F');
  await expect(board.part('message')).toContainText('is not next on its foundation');
  await expect(board.part('explanation')).toContainText('lost the game');
  await board.button('Solver from here').click();
  await expect(board.part('explanation')).toContainText('to win in');
  await board.press('End');
  await expect(board.part('explanation')).toContainText('Won in');
  await expect(board.button('Play on from here')).toBeDisabled();
  await expectNoViolation(board);
  // The whole review takes seconds of searching, and far longer on a busy machine.
  await board.button('Move 5: fatal').waitFor({ timeout: 90_000 });
  await reviewed(board);
  await board.button('Move 5: fatal').click();
  await expect(board.part('moves')).toHaveText('4');
  await board.webview.getByRole('slider').fill('3');
  await expect(board.part('moves')).toHaveText('3');
  await board.button('Play on from here').click();
  await expect(board.part('review')).toBeHidden();
  await expect(board.part('moves')).toHaveText('3');
  expect((await board.view()).snapshot).toMatchObject({ assisted: true, mode: { kind: 'play' } });
});

test('tries and notes are saved with a kept game, and nothing is recorded', async ({ board }) => {
  const statistics = async () => standingsIn((await board.stores()).globalState).statistics;
  await board.type(WINNING_KEYS['freecell 1']);
  await expect.poll(statistics).toMatchObject({ won: 1 });
  await board.deal(2);
  await board.type('1A');
  const before = await statistics();
  await board.run('Review Game');
  await board.pick(/#1.*won in 88/);
  await board.part('review').waitFor();
  await board.press('End', 'ArrowLeft');
  await board.type('8A');
  await expect(board.part('explanation')).toContainText('It cost 1 move Proved');
  await board.webview.getByRole('textbox', { name: /^Note/ }).click();
  await board.page.keyboard.type('<b>Bad</b> Q 1A');
  await board.page.keyboard.press('Enter');
  await expect(board.part('move-list')).toContainText('<b>Bad</b> Q 1A');
  await board.type('AF');
  await expect(board.part('explanation')).toContainText('Won in 89 moves');
  expect(await board.copy('Copy Game')).toContain('<b>Bad</b> Q 1A');
  await board.press('Escape');
  await expect(board.part('deal')).toHaveText('#2');
  await expect(board.part('moves')).toHaveText('1');
  await board.settled();
  expect(await statistics()).toEqual(before);
});

test('a better move has its aim and a preview, and a fatal one says what it took away', async ({ board }) => {
  await reviewLostGame(board);
  await expect(board.part('message')).toContainText(/ to .+\. /);
  await board.button('Preview the plan').click();
  await expect(board.button('Preview the plan')).toHaveAttribute('aria-pressed', 'true');
  await board.press('End');
  await expect(board.part('explanation')).toContainText(/already lost.*can never go home/);
});

test('a note comes back after a reload, and a text with a note opens as a review of itself', async ({ board }) => {
  const note = board.webview.getByRole('textbox', { name: /^Note/ });
  await reviewLostGame(board);
  await note.fill('Too greedy');
  await expect(board.part('move-list')).toContainText('Too greedy');
  const text = await board.copy('Copy Game');
  await board.reload();
  await expect(note).toHaveValue('Too greedy');
  await note.fill('Second thoughts');
  await board.setClipboard(text);
  await board.run('Paste Game');
  await expect(board.part('move-list')).toContainText('Too greedy');
  await expect(board.part('moves')).toHaveText('8');
  await board.button('Back to my game').click();
  await expect(board.part('outlook')).toHaveText('Lost');
  await board.run('Review Game');
  await expect(board.part('move-list')).toContainText('Second thoughts');
});

test('the verdict and the buttons are whole in a small window and a narrow split', async ({ board }) => {
  await reviewLostGame(board);
  const buttons = ['Back to my game', 'Solver from here', 'Play on from here', 'Save…'].map((name) =>
    board.button(name),
  );
  // The first two are what a 900×600 window leaves, without the Explorer and with it.
  for (const [width, height] of [
    [852, 500],
    [552, 500],
    [276, 500],
  ]) {
    await board.look({ width, height });
    for (const part of [board.part('explanation'), ...buttons]) await expect(part).toBeInViewport({ ratio: 0.99 });
    if (width > 276) await expect(board.webview.getByRole('textbox')).toBeInViewport({ ratio: 0.99 });
  }
  await board.press('ArrowRight');
  await expect(board.part('explanation')).toContainText(/already lost.*can never go home/);
  await expect(board.part('explanation')).toBeInViewport({ ratio: 0.99 });
});
