import type { RigBoard } from '../../tools/rig/board';
import { LOSING_KEYS, WINNING_KEYS } from '../games';
import { expectNoViolation } from './axe';
import { expect, test } from './fixtures';
import { reviewed } from './screen';
import { standingsIn } from './standings';

const noteIn = (board: RigBoard) => board.webview.getByRole('textbox', { name: /^Note/ });

async function reviewLostGame(board: RigBoard) {
  await board.type(LOSING_KEYS);
  await board.run('Review Game');
  await board.pick(/the game on the table.*assisted/);
  await expect(board.part('explanation')).toContainText('last free cell');
}

test('a review opens at the fatal move, steps through both lines, and plays on', async ({ board }) => {
  await reviewLostGame(board);
  await expect(board.part('explanation')).toContainText(/Move 5: .*lost the game.*Better:/);
  await expect(board.part('chart')).toContainText(/Estimated chances.*Lost/);
  await expect(board.part('message')).toContainText(/ to .+\. /);
  await board.button('Preview the plan').click();
  await expect(board.button('Preview the plan')).toHaveAttribute('aria-pressed', 'true');
  await board.press('End');
  await expect(board.part('explanation')).toContainText(/already lost.*can never go home/);
  await board.button('Move 5. This move lost the game.').click();
  await expect(board.part('moves')).toHaveText('4');
  await board.type('1F');
  await expect(board.part('message')).toContainText('is not next on its foundation');
  await expect(board.part('explanation')).toContainText('lost the game');
  await board.button('Solver from here').click();
  await expect(board.part('explanation')).toContainText('to a win in');
  await board.press('End');
  await expect(board.part('explanation')).toContainText('Won in');
  await expect(board.button('Play on from here (assisted)')).toBeDisabled();
  await expectNoViolation(board);
  await board.button('Back to the played line').click();
  await expect(board.part('moves')).toHaveText('4');
  await board.webview.getByRole('slider').fill('3');
  await expect(board.part('moves')).toHaveText('3');
  await board.button('Play on from here (assisted)').click();
  await expect(board.part('review')).toBeHidden();
  await expect(board.part('moves')).toHaveText('3');
  expect((await board.view()).snapshot).toMatchObject({ counting: { help: 'solver' }, mode: { kind: 'play' } });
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
  await board.button('Against par').click();
  await expect(board.part('explanation')).toContainText('It cost 1 move. Proved');
  await noteIn(board).click();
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

test('a note keeps the focus, its move and its line breaks while the review goes to another move', async ({
  board,
}) => {
  await reviewLostGame(board);
  const long = `${'x'.repeat(2100)}\nsecond`;
  await noteIn(board).fill(long);
  // The editor sends this command, as it does the text's cursor, without any help from the board.
  await board.run('undo');
  await expect(board.part('explanation')).toContainText('Move 4:');
  await expect(noteIn(board)).toBeFocused();
  for (const key of ['Backspace', 'Shift+Enter', '1', 'a', 'Enter']) await board.page.keyboard.press(key);
  await board.settled();
  const { moves } = (await board.view()).panel;
  expect(moves.map(({ note }) => note)).toEqual(Array(8).with(4, `${long.slice(0, -1)}\n1a`));
});

test('the list of a long game draws only the moves in sight', async ({ board }) => {
  const circles = 'ab bc ca '.repeat(1000);
  await board.paste(`Game: FreeCell\nDeal: #2\nDialect: every move written\nMoves:\n2a {note First} ${circles}`);
  const options = board.part('move-list').getByRole('option');
  await expect(options.last()).toContainText('3001');
  await expect(options.last()).toBeInViewport();
  await board.part('move-list').evaluate((list) => list.scrollTo(0, 0));
  await expect(board.part('move-list').getByText('First', { exact: true })).toBeInViewport();
  expect(await options.count()).toBeLessThan(60);
});

test('a note comes back after a reload, and a text with a note opens as a review of itself', async ({ board }) => {
  const note = noteIn(board);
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
  await board.button('Back to my game').first().click();
  await board.run('Review Game');
  await expect(board.part('move-list')).toContainText('Second thoughts');
});

test('the verdict, the buttons and several moves can be seen in a panel of any shape', async ({ board }) => {
  await reviewLostGame(board);
  await reviewed(board);
  const panel = board.part('review');
  const names = ['Back to my game', 'Solver from here', 'Save…', 'Against par', 'Learn from mistakes'];
  for (const [width, height] of [
    [470, 710],
    [410, 470],
    [930, 230],
    [1280, 720],
    [277, 408],
  ]) {
    await board.look({ width, height });
    const buttons = names.map((name) => panel.getByRole('button', { name }));
    for (const part of [panel.getByText(/^This move lost the game/), ...buttons])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    if (width < 300) await board.button('List of moves').click();
    for (const number of [4, 5, 6])
      await expect(panel.getByRole('option', { name: `Move ${number}:` })).toBeInViewport({ ratio: 0.9 });
    await expect(noteIn(board)).toBeInViewport({ ratio: 0.99 });
  }
});
