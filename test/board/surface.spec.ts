// The header, the coach, the toolbar and the result of a win.
import type { RigBoard } from '../../tools/rig/board';
import { LOSING_KEYS, STUCK_KEYS } from '../games';
import { expect, test } from './fixtures';
import { AIM, WHY_LOST, showSnapshot } from './madeUp';

const SHAPES = [
  { width: 276, height: 600 },
  { width: 1100, height: 250 },
  { width: 1280, height: 800 },
];

/** Where the table and the buttons are, but for those whose label can gain or lose "(assisted)". */
function places(board: RigBoard) {
  return board.webview
    .locator('.table, .toolbar > button, .tools button')
    .evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));
}

test('neither the table nor a button moves, whatever the board has to say', async ({ board }) => {
  for (const shape of SHAPES) {
    await board.look(shape);
    await board.button('Undo').waitFor();
    const before = await places(board);
    expect(before).toHaveLength(9);
    await board.type(STUCK_KEYS);
    await expect(board.part('message')).toContainText('No moves left');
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
  const last = await board.button('Outlook on').boundingBox();
  expect(await board.button('All controls').boundingBox()).toEqual(opener);
  await board.button('Ask which game').click();
  await expect(board.button('Keep game')).toBeVisible();
  expect(await board.button('Outlook on').boundingBox()).toEqual(last);
  await board.button('All controls').click();
  await expect(board.button('Keep game')).toBeHidden();
});

test('the board keeps a loss to itself until it is asked, and then says what costs the clean game', async ({
  board,
}) => {
  await board.type(LOSING_KEYS);
  await board.settled();
  await expect(board.part('closest')).toBeAttached();
  await expect(board.button('Hint (assisted)')).toHaveText(/assisted/, { useInnerText: true });
  await board.button('Can I still win?').click();
  await expect(board.part('message')).toContainText(/^No win is left .* never go home.* the game is assisted\.$/);
  await expect(board.button('Undo (assisted)')).toBeVisible();
});

test('beside the code the cards start within 90 px, and the details wait behind the deal’s name', async ({ board }) => {
  await board.look({ width: 470, height: 710 });
  await showSnapshot(board, AIM);
  expect((await board.slot('A').boundingBox()).y).toBeLessThan(90);
  await expect(board.part('difficulty')).toBeHidden();
  await board.part('deal').click();
  await expect(board.part('deal-details')).toContainText(/Medium This is an estimate.*Par 87.*Assisted You had a hint/);
  await board.press('Escape');
  await expect(board.part('deal-details')).toBeHidden();
  await expect(board.dialog).toBeHidden();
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
  await expect(board.page.locator('iframe')).toBeHidden();
});

test('a newcomer reads the goal, can play at once, and is offered the lessons until they decline', async ({
  board,
}) => {
  await expect(board.part('message')).toContainText('Build each suit from ace to king');
  await board.drag('6S', board.slot('A'));
  await expect(board.part('moves')).toHaveText('1');
  await board.button('I know the rules').press('Enter');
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
