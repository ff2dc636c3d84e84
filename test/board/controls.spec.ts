import type { RigBoard } from '../../tools/rig/board';
import { WINNING_KEYS } from '../games';
import { expect, test } from './fixtures';
import { moveCount } from './screen';

const colour = (board: RigBoard, name: string) =>
  board.part('deck').evaluate((deck, property) => getComputedStyle(deck).getPropertyValue(property), `--${name}`);
const setting = (board: RigBoard, name: string) =>
  expect.poll(async () => (await board.stores()).settings[`freecell.${name}`]);

// The legend's labels show which mode is on.
test.use({ settings: { legend: true } });

test('Shift+P runs the demo, whose delay and pitch answer to the plain arrows', async ({ board }) => {
  await board.press('Shift+P');
  await expect(board.button('Demo off')).toBeVisible();
  await expect.poll(() => moveCount(board)).toBeGreaterThan(1);
  await board.press(...Array(6).fill('ArrowDown'));
  await expect(board.part('demo-delay')).toHaveText('0.1 s');
  await board.press('ArrowUp', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
  await expect(board.part('demo-delay')).toHaveText('0.2 s');
  await setting(board, 'soundPitch').toBe(1);
  await board.press('Shift+P');
  await board.button(/^Play on from here/).click();
  await expect(board.webview.getByText('Assisted', { exact: true })).toBeVisible();
  await board.press(
    'ArrowUp',
    'Shift+ArrowUp',
    'Shift+ArrowUp',
    'Shift+ArrowDown',
    'Shift+ArrowLeft',
    'Shift+ArrowLeft',
  );
  await setting(board, 'soundPitch').toBe(-1);
  await setting(board, 'demoDelay').toBe(0.3);
  await expect(board.part('cursor')).toBeVisible();
});

test('Shift+O, Shift+J and Shift+K change the border and the backs', async ({ board }) => {
  const border = await colour(board, 'border');
  const back = await colour(board, 'back');
  await board.press('Shift+O', 'Shift+J');
  await expect.poll(() => colour(board, 'border')).not.toBe(border);
  await expect.poll(() => colour(board, 'back')).not.toBe(back);
  await board.press('Shift+K');
  await expect.poll(() => colour(board, 'back')).toBe(back);
  await setting(board, 'borderColour').toBe('gold');
  await setting(board, 'cardBack').toBe('navy');
});

test('Shift+S turns on sounds, whose pitch Shift+Right raises', async ({ board }) => {
  const frame = await board.frame();
  await frame.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.semitones = [];
    AudioBufferSourceNode.prototype.start = function (at) {
      window.semitones.push(Math.round(12 * Math.log2(this.playbackRate.value)));
      start.call(this, at);
    };
  });
  const lastPitch = () => frame.evaluate(() => window.semitones.at(-1));
  await board.type('1A');
  await expect(board.part('moves')).toHaveText('1');
  expect(await lastPitch()).toBeUndefined();
  await board.press('Shift+S');
  await expect.poll(lastPitch).toBe(0);
  await board.press('Shift+ArrowRight');
  await expect.poll(lastPitch).toBe(1);
  await board.button('Sound off').click();
  await expect(board.button('Sound on')).toBeVisible();
  await setting(board, 'sound').toBe(false);
});

test('Shift+V stops storing deals and offering them at the end', async ({ board }) => {
  await board.type(WINNING_KEYS['freecell 1']);
  await expect(board.button('Replay a previous deal')).toBeVisible();
  await board.press('Shift+V');
  await expect(board.button('Save deals on')).toBeVisible();
  await expect(board.button('Replay a previous deal')).toBeHidden();
  await board.deal(4242);
  await board.run('Replay Previous Deal…');
  await expect(board.pickerRows.first()).toHaveText(/^#1\b.*FreeCell/);
  await board.page.keyboard.press('Escape');
});

test('Shift+N and X abandon the game, and after Shift+G ask which comes next', async ({ board }) => {
  await board.press('1', 'a', 'x');
  await board.answer('Keep Playing');
  await board.press('Shift+N');
  await board.answer('Give Up');
  await expect(board.part('message')).toContainText('Gave up #1 with -1 point');
  await board.press('Shift+X');
  await board.press('Shift+G');
  await expect(board.button('Keep game')).toBeVisible();
  await board.press('Shift+N');
  await expect(board.button('Replay a previous deal')).toBeVisible();
  await board.webview.getByRole('radio', { name: "Baker's Game" }).check();
  await board.button(/^New deal/).click();
  await expect(board.webview.getByRole('heading', { name: 'Choose what to play' })).toBeHidden();
  await expect(board.webview.getByRole('heading', { level: 1 })).toHaveText("Baker's Game");
  await setting(board, 'game').toBe('bakers');
  await board.changeSettings({ game: undefined, keepGame: undefined });
  await board.run('New Game');
  await expect(board.webview.getByRole('heading', { level: 1 })).toHaveText('FreeCell');
});

test('Esc takes one step a press, and Quit keeps the game', async ({ board }) => {
  const instructions = board.webview.getByRole('dialog', { name: 'Instructions' });
  const selected = board.webview.locator('[data-slot][data-selected=true]');
  await board.press('Shift+Digit1', 'Shift+A', 'Shift+P');
  await expect.poll(() => moveCount(board)).toBeGreaterThan(1);
  await board.press('2');
  await board.run('showInstructions');
  await expect(instructions).toContainText('The rules of FreeCell');
  await board.press('Escape');
  await expect(instructions).toBeHidden();
  await expect(selected).toHaveCount(1);
  await board.press('Escape');
  await expect(selected).toHaveCount(0);
  await expect(board.button('Demo off')).toBeVisible();
  await board.press('Escape');
  await expect(board.button('Back to my game')).toBeVisible();
  await board.press('Escape');
  await expect(board.part('moves')).toHaveText('1');
  for (const key of ['Escape', 'Shift+Q']) {
    await board.press(key);
    await board.answer('Cancel');
  }
  await board.press('q');
  await board.answer('Quit');
  await expect(board.page.locator('iframe')).toHaveCount(0);
  await board.run('Resume Game');
  await expect(board.card('6S')).toHaveAttribute('data-pile', 'A');
});

test('the instructions scroll by keyboard, describe the game, and offer only what is on', async ({ board }) => {
  const instructions = board.webview.getByRole('dialog', { name: 'Instructions' });
  await board.type('1A');
  await board.run('Show Instructions');
  await expect(instructions).toContainText(/How to win.*Easy, Medium, Hard.*Daily deal.*\+8Show or hide.*Shift\+THint/);
  await board.press('PageDown', 'Control+z');
  await expect
    .poll(() => instructions.getByRole('region', { name: 'Instructions' }).evaluate(({ scrollTop }) => scrollTop))
    .toBeGreaterThan(0);
  await expect(instructions).toContainText('Close this page first');
  await board.press('Enter');
  await expect(instructions).toBeHidden();
  await expect(board.part('moves')).toHaveText('1');

  await board.changeSettings({
    game: 'bakers',
    depots: 2,
    hints: false,
    dailyDeal: false,
  });
  await board.deal(2, { giveUp: true });
  await expect(board.button(/^Hint/)).toHaveCount(0);
  await board.press('Shift+I');
  await expect(instructions).toContainText(/2 free cells.*Brain Jam.*in one suit.*A B for the free cells/);
  await expect(instructions).not.toContainText(/Hint|Daily|Preview/);
  await board.press('Escape');
});

test('the clock and the score can be hidden', async ({ board }) => {
  await expect(board.part('clock')).toHaveText('0:00');
  await board.type('1A');
  await expect(board.part('clock')).not.toHaveText('0:00');
  await board.changeSettings({ showClock: false, showScore: false });
  await expect(board.part('clock')).toBeHidden();
  await expect(board.part('score')).toBeHidden();
});
