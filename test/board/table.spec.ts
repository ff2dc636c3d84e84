import type { RigBoard } from '../../tools/rig/board';
import { card, cards, move } from '../engine/support';
import { expect, test } from './fixtures';

async function showWith(board: RigBoard, fields) {
  await board.settled();
  await board.show({ snapshot: { ...(await board.view()).snapshot, ...fields } });
}

test('a legal move is drawn before the host answers, and an illegal one is not', async ({ board }) => {
  await board.whileHostIsBusy(async () => {
    await board.page.keyboard.type('1A');
    await expect(board.card('6S')).toHaveAttribute('data-pile', 'A');
    await expect(board.part('moves')).toHaveText('0');
  });
  await expect(board.part('moves')).toHaveText('1');
  await board.whileHostIsBusy(async () => {
    await board.page.keyboard.type('2A3');
    await expect(board.card('2H')).toHaveAttribute('aria-pressed', 'true');
    await expect(board.card('9C')).toHaveAttribute('data-pile', '2');
  });
});

test("the coach's cards are marked, and its plan is previewed without being played", async ({ board }) => {
  const marks = { tone: 'aim', cards: cards('3D 2C AC'), chief: card('AC') };
  await showWith(board, { marks, plan: ['6A', '6B', '6F'].map(move) });
  await expect(board.webview.locator('[data-marked=aim]')).toHaveCount(3);
  await expect(board.webview.locator('[data-chief]')).toHaveAttribute('data-card', 'AC');
  await board.press('p');
  await expect(board.part('announcement')).toContainText('3 of diamonds to free cell A. 2 of clubs to free cell B');
  await expect(board.card('AC')).toHaveAttribute('data-pile', 'F');
  await board.press('Escape');
  await expect(board.card('3D')).toHaveAttribute('data-pile', '6');

  await board.press('p');
  await board.click(board.card('6S'));
  await expect(board.part('preview')).toBeHidden();
  await expect(board.card('6S')).toHaveAttribute('aria-pressed', 'false');
  await board.press('p', '1', 'a');
  await expect(board.card('6S')).toHaveAttribute('data-pile', 'A');
  await expect(board.part('moves')).toHaveText('1');
  await expect(board.dialog).toBeHidden();
});

test('a screen reader hears the table, the hand and each move', async ({ board }) => {
  const heard = board.part('announcement');
  await board.press('r');
  await expect(heard).toHaveText(
    /^Column 1: 6 of spades, on 6 cards\. .* 4 free cells are empty\. Foundations: empty$/,
  );
  await board.press('a');
  await expect(heard).toHaveText('Free cell A: empty');
  await board.press('Backspace', 'ArrowLeft', 'r');
  await expect(heard).toHaveText(/^Column 8: 5 of hearts, .*, 10 of clubs$/);
  await board.press('Enter');
  await expect(heard).toHaveText('Picked up 10 of clubs. It can go to A, B, C or D');
  await board.press('Escape');
  await expect(heard).toHaveText('Put back');

  const change = { serial: 99, kind: 'forward', waves: [], spoken: 'A move of the demo' };
  await showWith(board, { mode: { kind: 'demo', stopped: false }, change });
  await expect(heard).toHaveText('Put back');
});

test('the deck shows only for a new colour, and small cards are in large print', async ({ board }) => {
  const large = board.webview.locator('.card .face.large');
  await expect(board.part('deck')).toBeHidden();
  await expect(large).toHaveCount(0);
  await board.press('Shift+K');
  await expect(board.part('deck')).toBeVisible();
  await board.look({ width: 276, height: 600 });
  await expect(large).toHaveCount(52);
  await board.changeSettings({ cardFaces: 'standard' });
  await expect(large).toHaveCount(0);
  await expect(board.part('deck')).toBeHidden();
});

test('a win is celebrated, with fireworks at par, unless motion is reduced', async ({ board }) => {
  const long = (selector: string) =>
    board.webview
      .locator('body')
      .evaluate(
        (_, match) =>
          document
            .getAnimations()
            .filter(({ effect }) => effect.target.matches(match) && effect.getTiming().duration > 1000).length,
        selector,
      );
  await board.paste('Foundations: H-K C-K D-K S-J\nFreecells: - - - -\n: KS QS\n:\n:\n:\n:\n:\n:\n:');
  await board.changeSettings({ animation: 'slow' });
  await board.type('1F 1F');
  await expect.poll(() => long('.card')).toBe(52);
  expect(await long('.spark')).toBe(0);
  const { mode, change } = (await board.view()).snapshot;
  const atPar = { mode: { ...mode, win: { ...mode.win, medal: 'par' } } };
  await showWith(board, atPar);
  await expect.poll(() => long('.spark')).toBeGreaterThan(50);

  await board.page.emulateMedia({ reducedMotion: 'reduce' });
  await showWith(board, { ...atPar, change: { ...change, serial: change.serial + 1 } });
  await expect(board.webview.locator('#table')).toHaveAttribute('data-won', 'par');
  expect(await long('.card, .spark')).toBe(0);
});
