import { cardName } from '../../src/words/cards';
import { cards } from '../engine/support';
import { WINNING_KEYS } from '../games';
import { expect, test } from './fixtures';

test('deal 1 is played and won from the accessibility tree, with arrows and Enter alone', async ({ board }) => {
  const table = board.webview.locator('#table');
  await expect(board.slot('1')).toHaveAccessibleName(/^Column 1/);
  const tree = await table.ariaSnapshot();
  expect(tree).toContain(`Column 1: ${cards('JD KD 2S 4C 3S 6D 6S').map(cardName).join(', ')}`);
  expect(tree.match(/- button "\w+ of \w+, column \d/g)).toHaveLength(52);

  const underCursor = () =>
    table.evaluate((element) => document.getElementById(element.getAttribute('aria-activedescendant'))?.ariaLabel);
  async function goTo(pile: string) {
    const isColumn = pile <= '8';
    const wanted = pile === 'F' ? /Foundations/ : new RegExp(`${isColumn ? 'column' : 'free cell'} ${pile}\\b`, 'i');
    for (let heard = await underCursor(); !wanted.test(heard ?? ''); heard = await underCursor()) {
      const isInColumns = /column/i.test(heard ?? 'column');
      await board.page.keyboard.press(isInColumns === isColumn ? 'ArrowRight' : isColumn ? 'ArrowDown' : 'ArrowUp');
    }
  }
  await board.press('ArrowDown', 'Enter', 'ArrowRight', 'Space');
  await expect(board.part('spoken-news')).toHaveText('6 of spades needs a red 7.');
  const moves = WINNING_KEYS['freecell 1'].split(' ');
  // The first moves use every kind of pile. The middle of the game adds nothing, so it is typed.
  for (const [from, to] of [...moves.slice(0, 12), moves.at(-1)]) {
    if (from + to === moves.at(-1)) await board.type(moves.slice(12, -1).join(''));
    await goTo(from);
    await board.page.keyboard.press('Enter');
    await goTo(to);
    await board.page.keyboard.press('Space');
    await expect(board.part('announcement')).toHaveText(/^\w+ of \w+ to (column \d|free cell \w|the foundation)$/);
  }
  await expect(board.part('spoken-lasting')).toContainText('You won');
  await expect(board.webview.getByRole('group', { name: 'You won' })).toBeFocused();
});

test('assistive technology can click a card and a pile', async ({ board }) => {
  await board.button('6 of spades, column 1').dispatchEvent('click');
  await board.button('Free cell B: empty').dispatchEvent('click');
  await expect(board.button('Free cell B: 6 of spades')).toBeAttached();
});

test('cards glide, unless motion is to be reduced or is switched off', async ({ board }) => {
  await board.changeSettings({ animation: 'normal' });
  const frame = await board.frame();
  await board.rest();
  await frame.evaluate(() => {
    const { animate } = Element.prototype;
    window.animated = [];
    Element.prototype.animate = function (...args) {
      window.animated.push(this.closest('[data-card]').dataset.card);
      return animate.apply(this, args);
    };
  });
  await board.type('1A');
  await expect(board.part('moves')).toHaveText('1');
  await board.page.emulateMedia({ reducedMotion: 'reduce' });
  await board.type('2B');
  await board.deal(2, { giveUp: true });
  await board.page.emulateMedia({ reducedMotion: null });
  await board.changeSettings({ animation: 'off' });
  await expect(board.webview.locator('.app')).toHaveAttribute('data-animation', 'off');
  await board.type('2B');
  await expect(board.part('moves')).toHaveText('1');
  expect(await frame.evaluate(() => [...new Set(window.animated)])).toEqual(['6S']);
});
