import type { RigBoard } from '../../tools/rig/board';
import { expect, test } from './fixtures';
import { expectOn } from './screen';

const movesAsked = async (board: RigBoard) => {
  await board.settled();
  return (await board.intents()).filter(({ type }) => ['typed', 'card', 'send'].includes(type));
};

/** Clicks whose events are stamped `gap` milliseconds apart, however long the board takes between them. */
async function clickApart(board: RigBoard, { x, y }, gap: number, count = 2) {
  const input = await board.page.context().newCDPSession(board.page);
  const start = Date.now();
  for (let index = 0; index < count; index++) {
    const click = { x, y, button: 'left', clickCount: index + 1, timestamp: (start + index * gap) / 1000 } as const;
    await input.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...click });
    await input.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...click });
    await board.settled();
  }
}

const doubleClick = async (board: RigBoard, card: string) =>
  clickApart(board, await board.pointOn(board.card(card)), 150);

test('a double-click sends its card whatever is in hand, and makes one move at most', async ({ board }) => {
  await board.click(board.card('6S'));
  await doubleClick(board, '2H');
  await expectOn(board, '2H', 'A');
  await expectOn(board, '6S', '1');
  await board.press('ArrowDown', 'Enter');
  await doubleClick(board, '6S');
  await expectOn(board, '6S', 'B');
  await board.click(board.card('8D'));
  await doubleClick(board, '9C');
  await expectOn(board, '8D', '2');
  await expect(board.part('moves')).toHaveText('3');
  await expect(board.webview.locator('.card[aria-pressed=true]')).toHaveCount(0);
});

test('the second click of a double-click spares what has appeared under it', async ({ board }) => {
  await board.type('1A 2B');
  await clickApart(board, await board.pointOn(board.button('Undo')), 150);
  await expect(board.part('moves')).toHaveText('0');

  const point = await board.pointOn(board.card('6S'));
  await board.webview.locator('body').evaluate((body, { x, y }) => {
    const button = body.appendChild(document.createElement('button'));
    Object.assign(button.style, { position: 'fixed', left: `${x - 9}px`, top: `${y - 9}px`, padding: '9px' });
    button.textContent = 'First';
    button.onclick = () => (button.textContent === 'First' ? (button.textContent = 'Second') : button.remove());
  }, point);
  await clickApart(board, point, 400);
  await expect(board.button('Second')).toBeVisible();
  await board.click(board.slot('F'));
  await clickApart(board, point, 400);
  await expect(board.button('Second')).toHaveCount(0);
  await expect(board.card('6S')).toHaveAttribute('aria-pressed', 'false');
});

test('a double-click presses a button once, even before the host has answered', async ({ board }) => {
  await board.type('1A');
  await board.run('Daily Deal');
  await expect(board.button(/is waiting/)).toBeVisible();
  await board.run('Learn to Play');
  await board.whileHostIsBusy(() => board.button('Back to my game').dblclick());
  await board.settled();
  await expect(board.button(/is waiting/)).toBeVisible();

  await board.press('Shift+P');
  await board.whileHostIsBusy(() => board.button('Stop the demo').dblclick());
  await expect(board.part('message')).toHaveText('The demo has stopped.');
});

test('one-click play takes clicks 350 ms apart, and a double-click as one', async ({ board }) => {
  await board.changeSettings({ click: 'move' });
  await clickApart(board, await board.pointOn(board.card('6S')), 350, 3);
  await expect(board.part('moves')).toHaveText('3');
  await doubleClick(board, '9C');
  expect(await movesAsked(board)).toHaveLength(4);
});

test('with a card in hand, X and Q are slips and a capital letter is a pile', async ({ board }) => {
  await board.changeSettings({ depots: 8 });
  await board.deal(1);
  const { settings } = await board.stores();
  for (const key of ['x', 'q']) {
    await board.click(board.card(key === 'x' ? '6S' : '9C'));
    await board.press(key);
    await expect(board.part('message')).toContainText(`${key.toUpperCase()} is not a pile`);
  }
  await board.press('6', 'Shift+G', '6', 'Shift+I', '1', 'Shift+J', '6', 'Shift+H');
  await board.settled();
  for (const [card, pile] of Object.entries({ '3D': 'G', '2C': 'I', '6S': 'J', AC: 'F' }))
    await expectOn(board, card, pile);
  await expect(board.part('moves')).toHaveText('4');
  await expect(board.dialog).toBeHidden();
  expect((await board.stores()).settings).toEqual(settings);
});

test('Enter after the winning move leaves the result on show, if the player ends every move so', async ({ board }) => {
  await board.paste('Foundations: H-K C-K D-K S-J\nFreecells: - - - -\n: KS QS\n:\n:\n:\n:\n:\n:\n:');
  await board.press('1', 'f', 'Enter', '1', 'f', 'Enter');
  await board.settled();
  await expect(board.part('win')).toBeVisible();
  await board.press('Enter');
  await expect(board.part('moves')).toHaveText('0');
});

test('a middle click pastes nothing, and Ctrl+click on macOS sends a run', async ({ board }) => {
  const table = board.webview.locator('#table');
  const pastes = async () => (await board.intents()).filter((intent) => 'command' in intent).length;
  await board.click(board.card('6S'), { button: 'middle' });
  await table.dispatchEvent('paste');
  await board.settled();
  expect(await pastes()).toBe(0);

  await board.paste(
    'Foundations: H-9 C-9 D-9 S-9\nFreecells: - - - -\n: KS JH TS\n: QC\n: KC QH JS TH\n: KD QS JD TC\n: KH QD\n: JC TD\n:\n:',
  );
  const { x, y } = await board.pointOn(board.card('JH'));
  await board.page.mouse.move(x, y);
  await board.page.mouse.down();
  await table.evaluate((element, init) => element.dispatchEvent(new MouseEvent('contextmenu', init)), {
    clientX: x,
    clientY: y,
    ctrlKey: true,
  });
  await board.page.mouse.up();
  await expectOn(board, 'TS', '2');
  await expect(board.card('JH')).toHaveAttribute('aria-pressed', 'false');
});

test("a text field keeps its letters, and leaves the editor's shortcuts to the editor", async ({ board }) => {
  const body = board.webview.locator('body');
  await body.evaluate((element) => {
    element.appendChild(document.createElement('input')).focus();
    window.forwarded = [];
    window.addEventListener('keydown', ({ key }) => key.length === 1 && window.forwarded.push(key));
  });
  const lastFocus = async () => (await board.intents()).findLast(({ type }) => type === 'focus');
  await expect.poll(lastFocus).toMatchObject({ focused: true, inField: true });
  await expect(board.webview.locator('.app')).not.toHaveAttribute('data-keys');
  await board.press('1', 'a', 'x', 'Shift+N');
  await expect(board.webview.locator('body > input')).toHaveValue('1axN');
  await board.press('Meta+v', 'Meta+z', 'Control+a', 'Control+Shift+P', 'Escape');
  expect(await body.evaluate(() => window.forwarded)).toEqual(['v', 'z', 'a', 'P']);
  await expect.poll(lastFocus).toMatchObject({ focused: true, inField: false });
  expect(await movesAsked(board)).toEqual([]);
});

test('in strict play no click or drop guesses', async ({ board }) => {
  await board.changeSettings({ click: 'move' });
  await board.type('3A');
  await board.settled();
  await board.show({ snapshot: { ...(await board.view()).snapshot, counting: { isStrict: true, assists: [] } } });
  await board.click(board.card('8D'));
  await expect(board.card('8D')).toHaveAttribute('aria-pressed', 'true');
  await board.click(board.card('KC'));
  await expect(board.card('KC')).toHaveAttribute('aria-pressed', 'true');
  await board.press('Escape');
  const pitch = (await board.slot('2').boundingBox()).x - (await board.slot('1').boundingBox()).x;
  await board.drag('8D', board.card('6S'), pitch / 2);
  expect(await movesAsked(board)).toHaveLength(1);
  await board.drag('8D', board.card('9C'));
  await expectOn(board, '8D', '2');
});
