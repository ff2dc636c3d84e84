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
  await reviewed(board);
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
  await board.button('Move 5: fatal').click();
  await expect(board.part('moves')).toHaveText('4');
  await board.webview.getByRole('slider').fill('3');
  await expect(board.part('moves')).toHaveText('3');
  await board.button('Play on from here').click();
  await board.answer('Give Up');
  await expect(board.part('review')).toBeHidden();
  await expect(board.part('moves')).toHaveText('3');
  await expect(board.part('message')).toContainText('assisted');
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
  await reviewed(board);
  await board.press('End', 'ArrowLeft');
  await board.type('8A');
  await expect(board.part('explanation')).toContainText('It cost 1 move. Proved.');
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

test('Learn from Mistakes sets a position, takes a bad try back, and gives the answer', async ({ board }) => {
  await board.type(WINNING_KEYS['freecell 1'].replace(/8F$/, '8A AF'));
  await board.part('win').waitFor();
  await board.run('Learn from Mistakes');
  await reviewed(board);
  await expect(board.part('explanation')).toContainText('Find a better move');
  await expectNoViolation(board);
  await board.button('Show the answer').click();
  await expect(board.part('explanation')).toContainText('Better:');
  await board.button('Next position').click();
  await expect(board.part('moves')).toHaveText('87');
  await board.type('8B');
  await expect(board.part('explanation')).toContainText('try again');
  await board.type('8F');
  await expect(board.part('explanation')).toContainText('Well found');
  await board.press('Enter');
  await expect(board.part('explanation')).toContainText('You found 1 of 2');
});

test('the board keeps the keys when the button that had the focus has gone', async ({ board }) => {
  await board.type(WINNING_KEYS['freecell 1'].replace(/8F$/, '8A AF'));
  await board.part('win').waitFor();
  await board.run('Learn from Mistakes');
  await reviewed(board);
  for (const position of [1, 2]) {
    await board.webview.getByText(`Position ${position} of 2`).waitFor();
    await board.button('Skip').click();
  }
  await expect(board.part('explanation')).toContainText('You found 0 of 2');
  await board.press('Enter');
  await expect(board.button('Play on from here')).toBeVisible();
});
