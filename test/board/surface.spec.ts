// The header, the footer and the result of a win.
import type { RigBoard } from '../../tools/rig/board';
import { LOSING_KEYS, STUCK_KEYS } from '../games';
import { expect, test } from './fixtures';
import { AIM, WHY_LOST, showSnapshot } from './madeUp';

const SHAPES = [
  { width: 276, height: 600 },
  { width: 1100, height: 250 },
  { width: 1280, height: 800 },
];

/** Where the table and each button of the bottom row are. */
function places(board: RigBoard) {
  return board.webview
    .locator('.table, .actions button')
    .evaluateAll((all) => all.map((one) => `${one.ariaLabel} ${JSON.stringify(one.getBoundingClientRect())}`));
}

test('neither the table nor a button moves, whatever the board has to say', async ({ board }) => {
  for (const shape of SHAPES) {
    await board.look(shape);
    await board.button('Undo').waitFor();
    const before = await places(board);
    expect(before).toHaveLength(10);
    await board.type(STUCK_KEYS);
    await expect(board.part('message')).toContainText('No moves left');
    await expect(board.button('Undo')).toHaveClass(/primary/);
    expect(await places(board)).toEqual(before);
    await board.button('Restart').click();
    await board.settled();
    for (const moment of [AIM, WHY_LOST]) {
      await showSnapshot(board, moment, { work: { name: 'npm: build', outcome: 'failed' } });
      await expect(board.part('message')).toBeInViewport({ ratio: 1 });
      expect(await places(board)).toEqual(before);
    }
    await showSnapshot(board, {}, { work: null });
  }
});

test('the legend opens, switches and closes without moving its buttons', async ({ board }) => {
  const opener = await board.button('All controls').boundingBox();
  await board.button('All controls').click();
  const last = await board.button('Outlook off').boundingBox();
  expect(await board.button('All controls').boundingBox()).toEqual(opener);
  await board.button('Ask which game').click();
  await expect(board.button('Keep game')).toBeVisible();
  expect(await board.button('Outlook off').boundingBox()).toEqual(last);
  await board.button('All controls').click();
  await expect(board.button('Keep game')).toBeHidden();
});

test('a click on Lost leaves the outlook and the way back on show', async ({ board }) => {
  await board.type(LOSING_KEYS);
  await expect(board.part('outlook')).toHaveText('Lost');
  await board.part('outlook').click();
  await board.settled();
  await expect(board.part('outlook')).toHaveText('Lost');
  await expect(board.button('Back to last winnable position')).toBeVisible();
});

test('in the narrow demo bar, plus raises the number beside it and minus lowers it', async ({ board }) => {
  await board.look({ width: 276, height: 600 });
  await board.run('toggleDemo');
  const pace = board.webview.locator('.demo-delay button');
  const heights = await pace.locator('path').evaluateAll((icons) => icons.map((icon) => icon.getBBox().height));
  expect(heights.map((height) => (height < 4 ? '-' : '+'))).toEqual(['-', '+']);
  await pace.last().click();
  await expect(board.part('demo-delay')).toHaveText('0.6 s');
  await pace.first().click();
  await expect(board.part('demo-delay')).toHaveText('0.5 s');
});

test('ended work is told as text, takes no key in mid-move, and shows over a page too', async ({ board }) => {
  await board.type('1');
  await board.show({ work: { name: '<b>lint</b> {x}', outcome: 'failed' } });
  await expect(board.part('work').locator('p')).toHaveText('<b>lint</b> {x} failed');
  await board.type('A');
  await expect(board.card('6S')).toHaveAttribute('data-pile', 'A');
  await board.run('showInstructions');
  await board.show({ work: { name: 'make', outcome: 'succeeded' } });
  const page = board.webview.getByRole('dialog');
  await expect(page).toContainText('make succeeded');
  await page.getByRole('button', { name: 'Back to work' }).click();
  await expect.poll(() => board.intents()).toContainEqual({ type: 'backToWork' });
});

test('a newcomer reads the goal, can play at once, and is offered the lessons until they decline', async ({
  board,
}) => {
  await expect(board.part('message')).toContainText('To win, move every card to the foundations');
  await board.drag('6S', board.slot('A'));
  await expect(board.part('moves')).toHaveText('1');
  await board.button('No, thanks').press('Enter');
  await expect(board.webview.locator('#table')).toBeFocused();
  await board.settled();
  await board.reload();
  await expect(board.part('moves')).toHaveText('1');
  await expect(board.button('Learn to play')).toHaveCount(0);
});

test('Undo keeps the focus when it has nothing left to undo', async ({ board }) => {
  await board.drag('6S', board.slot('A'));
  await expect(board.button('Undo')).toBeEnabled();
  await board.button('Undo').press('Space');
  await expect(board.button('Undo')).toBeDisabled();
  await expect(board.button('Undo')).toBeFocused();
});

test('a hint’s plan is previewed without being played', async ({ board }) => {
  const before = await board.copy('Copy Board');
  await showSnapshot(board, AIM);
  await board.button('Preview the plan').click();
  await expect(board.part('announcement')).toContainText('6 of spades to free cell A');
  await board.settled();
  expect(await board.copy('Copy Board')).toBe(before);
});

test('a reason that would hide cards in a tiny window can be folded away', async ({ board }) => {
  await showSnapshot(board, WHY_LOST);
  await expect(board.part('message')).toContainText('never go home');
  await expect(board.button('Whole message')).toHaveCount(0);
  await board.look({ width: 280, height: 330 });
  await board.button('Whole message').click();
  const table = await board.webview.locator('.table').boundingBox();
  expect((await board.part('message').boundingBox()).y).toBeGreaterThan(table.y + table.height);
});
