import { GAMES } from '../../src/engine/rules';
import { STUCK_KEYS } from '../games';
import { expect, test } from './fixtures';
import { expectOn, expectScreenToMatchHost } from './screen';

const RUNS = `Foundations: H-7 C-7 D-7 S-7
Freecells: KC KD KH -
: KS QH JS TH 9S
: QC
:
: QD
: 8S 8H JC
: 8C 8D JH
: 9C 9D QS
: TC TD TS JD 9H`;

test('a click selects and lights the legal piles, a second starts over, and another pile moves', async ({ board }) => {
  const lit = () =>
    board.webview.locator('[data-legal]').evaluateAll((marks) => marks.map(({ dataset }) => dataset.legal).join(''));
  await board.changeSettings({ doubleClick: false });
  await expect(board.part('closest')).toHaveText('A♣ in column 6, under 2 cards');
  await board.click(board.card('6S'));
  await expect.poll(lit).toBe('ABCD');
  await board.click(board.card('6S'));
  await expect.poll(lit).toBe('');
  await board.click(board.card('6S'));
  await board.click(board.card('9C'));
  await expect(board.part('message')).toContainText('6♠ needs a red 7');
  await board.click(board.card('6S'));
  await board.click(board.slot('C'));
  await expectOn(board, '6S', 'C');
});

test('a drag carries a run, lands on the legal pile, and comes back when refused', async ({ board }) => {
  await board.paste(RUNS);
  await board.drag('QH', board.slot('3'));
  await expect(board.part('message')).toContainText('Only 2 cards can move at once, not 4');
  await expectScreenToMatchHost(board);
  const { width } = (await board.card('JC').boundingBox())!;
  await board.drag('TH', board.card('JC'), width * 0.8);
  await expectOn(board, '9S', '5');
  await expect(board.part('moves')).toHaveText('3');
});

test('typing moves the run that fits, and Up lengthens one for an empty column', async ({ board }) => {
  await board.paste(RUNS);
  await board.press('Numpad1', 'Numpad4');
  await expectOn(board, 'JS', '4');
  await expect(board.part('moves')).toHaveText('5');
  await board.press('4', 'ArrowUp', 'Backspace', '4', '4', '4', 'ArrowUp', 'ArrowUp', 'ArrowDown', '3');
  await expectOn(board, 'TH', '3');
  await expectOn(board, 'JS', '4');
  await board.press('Control+z', 'Control+z', 'Control+y');
  await expect(board.part('moves')).toHaveText('5');
});

test('spaces and Enter between typed moves do nothing', async ({ board }) => {
  await board.page.keyboard.type('6A 6B\n6F BF 6F');
  await expect(board.part('moves')).toHaveText('5');
});

test('a right-click and a double-click send a card to its best place, and a slow second click drops it', async ({
  board,
}) => {
  await board.click(board.card('2H'), { button: 'right' });
  await expectOn(board, '2H', 'A');
  await board.click(board.card('8D'), { clickCount: 2 });
  await expectOn(board, '8D', '2');
  await board.click(board.card('3D'));
  await expect(board.card('3D')).toHaveAttribute('aria-pressed', 'true');
  // The button is held for longer than a double-click may take.
  await board.page.mouse.click(...Object.values(await board.pointOn(board.card('3D'))), { delay: 500 });
  await expect(board.card('3D')).toHaveAttribute('aria-pressed', 'false');
  await board.changeSettings({ doubleClick: false });
  await board.type('6B');
  await expectOn(board, '3D', 'B');
  await board.click(board.card('2C'), { clickCount: 2 });
  await board.type('6D');
  await expectOn(board, '2C', 'D');
  await board.click(board.card('AC'), { button: 'right' });
  await expectOn(board, 'AC', 'F');
});

test('one click moves a card when set to, and the keyboard has the same move', async ({ board }) => {
  await board.changeSettings({ click: 'move' });
  await board.click(board.card('2H'), { clickCount: 2 });
  await board.click(board.card('6S'));
  await expectOn(board, '6S', 'B');
  await expectOn(board, '8D', '3');
  await board.press('3', 'Enter');
  await expectOn(board, '8D', '2');
  await board.press('ArrowLeft', 'Shift+Enter');
  await expectOn(board, 'TC', 'C');
  await expect(board.card('TC')).toHaveAttribute('data-last-moved');
});

test('a click on any card of a run moves the part that fits, and a drag only what is dragged', async ({ board }) => {
  await board.deal(617);
  await board.type('83 53');
  await expectOn(board, 'JC', '3');
  await board.drag('JC', board.card('KS'));
  await expect(board.part('message')).toHaveText('J♣ needs a red queen.');
  await expectOn(board, 'QH', '3');
  await board.click(board.card('JC'));
  await board.click(board.card('KS'));
  await expectOn(board, 'QH', '2');
  await expectOn(board, 'JC', '2');
});

test('Send All Home is one turn, and Restart asks nothing', async ({ board }) => {
  await board.type('6A 6B');
  await board.button('Send all home').click();
  await expect(board.part('moves')).toHaveText('5');
  await board.press('Control+z');
  await expect(board.part('moves')).toHaveText('2');
  await board.button('Restart').click();
  await expect(board.part('moves')).toHaveText('0');
});

test('X or Q in the middle of a typed move is a slip, and ends nothing', async ({ board }) => {
  await board.press('1', 'a', '2', 'x', 'Space');
  await expect(board.part('message')).toHaveText('X is not a pile, so nothing was moved.');
  await board.press('2', 'q', 'Space', '2', 'c');
  await expectOn(board, '9C', 'C');
  await expect(board.part('moves')).toHaveText('2');
});

test('moves are typed on Cyrillic, Greek and AZERTY keyboards, and on the pad without Num Lock', async ({ board }) => {
  const input = await board.page.context().newCDPSession(board.page);
  const keys = [
    ['1', 'Digit1', 49],
    ['ф', 'KeyA', 65],
    ['2', 'Digit2', 50],
    ['β', 'KeyB', 66],
    ['"', 'Digit3', 51],
    ['c', 'KeyC', 67],
    ['a', 'KeyQ', 65],
    ['ArrowLeft', 'Numpad4', 37],
  ];
  for (const [key, code, windowsVirtualKeyCode] of keys)
    for (const type of ['rawKeyDown', 'keyUp'])
      await input.send('Input.dispatchKeyEvent', { type, key, code, windowsVirtualKeyCode });
  await expect(board.part('message')).toContainText('6♠ needs a red 7');
  await expectOn(board, '6S', 'A');
  await expectOn(board, '9C', 'B');
  await expectOn(board, '2H', 'C');
});

test('the keys 0, E, G, I and J name the piles of the larger games', async ({ board }) => {
  await board.type('1E');
  await expect(board.part('message')).toHaveText('This game has no free cell E.');
  await board.changeSettings({ columns: 10, depots: 8 });
  await board.deal(2);
  await board.type('0E 9G 1I 2J');
  await expect(board.part('moves')).toHaveText('4');
  for (const cell of 'EGIJ') await expect(board.webview.locator(`[data-pile="${cell}"]`)).toHaveCount(1);
  await board.changeSettings({ game: 'seahaven' });
  await board.deal(1, { giveUp: true });
  await board.type('0C');
  await expect(board.part('moves')).toHaveText('1');
  await expectScreenToMatchHost(board, GAMES.seahaven);
});

test('with the mouse off, only keys move cards', async ({ board }) => {
  await board.changeSettings({ mouse: false });
  await expect(board.webview.locator('#table')).toHaveAttribute('data-mouse', 'false');
  await board.drag('6S', board.slot('A'));
  await board.click(board.card('6S'), { button: 'right' });
  await board.type('2A');
  await expectOn(board, '9C', 'A');
  await expectOn(board, '6S', '1');
});

test.describe(() => {
  test.use({ hasTouch: true });

  test('touch taps and drags', async ({ board, page }) => {
    for (const target of [board.card('6S'), board.slot('A')]) {
      const { x, y } = await board.pointOn(target);
      await page.touchscreen.tap(x, y);
    }
    await expectOn(board, '6S', 'A');
    const from = await board.pointOn(board.card('9C'));
    const to = await board.pointOn(board.slot('B'));
    const input = await page.context().newCDPSession(page);
    await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    await input.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expectOn(board, '9C', 'B');
  });
});

test('resting on a covered card shows it whole, and on a foundation shows its next card', async ({ board }) => {
  await board.rest();
  const { x, y } = await board.pointOn(board.card('KD'));
  await board.page.mouse.move(x, y);
  await expect(board.part('peek').locator('img')).toHaveAttribute('src', /KD\.svg$/);
  const foundation = await board.pointOn(board.slot('F'));
  await board.page.mouse.move(foundation.x, foundation.y);
  await expect(board.webview.locator('[data-next-home]')).toHaveAttribute('data-card', 'AD');
});

test('autoplay follows a move and is undone with it', async ({ board }) => {
  await board.changeSettings({ autoplay: 'safe' });
  await board.type('6A 6B');
  await expect(board.part('score')).toHaveText('295');
  await board.press('Control+z');
  await expect(board.part('score')).toHaveText('-1');
});

test('a dead end says why, names no closest card, and Enter retries from the turning point', async ({ board }) => {
  await board.type(STUCK_KEYS);
  await expect(board.part('message')).toHaveText(/^No moves left A♣ can never go home: [^.]+\.$/);
  await expect(board.webview.locator('.card[data-closest], [data-testid=closest]')).toHaveCount(0);
  await expect(board.webview.locator('.offers button')).toHaveText([/^Retry/, /^Review/, 'Deal again', /^Replay/]);
  await board.copy('Copy Game');
  await expect(board.part('message')).toContainText(/No moves left.*Game copied/);
  await expect(board.button('Retry from the turning point (assisted)')).toBeVisible();
  await board.press('Enter');
  await expect(board.part('message')).toContainText('lost the game');
  await expect(board.button('Hint')).toBeEnabled();
});
