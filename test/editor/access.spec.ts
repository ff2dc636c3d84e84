import axe from 'axe-core';
import { cardName } from '../../src/engine/card';
import type { Board } from '../../tools/editor/board';
import { cards } from '../engine/support';
import { STUCK_KEYS, WINNING_KEYS } from '../games';
import { expect, test } from './fixtures';

test('deal 1 is won from the accessibility tree, with arrows and Enter alone', async ({ board, workbench }) => {
  const table = workbench.webview.getByRole('application');
  const tree = await table.ariaSnapshot();
  expect(tree).toContain(`Column 1: ${cards('JD KD 2S 4C 3S 6D 6S').map(cardName).join(', ')}`);
  expect(tree.match(/- button "\w+ of \w+, column \d/g)).toHaveLength(52);

  const underCursor = () =>
    table.evaluate((element) => document.getElementById(element.getAttribute('aria-activedescendant'))?.ariaLabel);
  async function goTo(pile: string) {
    const isColumn = pile <= '8';
    const wanted = pile === 'F' ? /Foundations/ : new RegExp(`${isColumn ? 'column' : 'depot'} ${pile}\\b`, 'i');
    for (let heard = await underCursor(); !wanted.test(heard ?? ''); heard = await underCursor()) {
      const isInColumns = /column/i.test(heard ?? 'column');
      await workbench.page.keyboard.press(isInColumns === isColumn ? 'ArrowRight' : isColumn ? 'ArrowDown' : 'ArrowUp');
    }
  }
  await board.press('ArrowDown', 'Enter', 'ArrowRight', 'Space');
  await expect(workbench.webview.getByRole('status')).toMatchAriaSnapshot(
    '- status:\n  - img "of spades"\n  - img "of clubs"',
  );
  for (const [from, to] of WINNING_KEYS['freecell 1'].split(' ')) {
    await goTo(from);
    await workbench.page.keyboard.press('Enter');
    await goTo(to);
    await workbench.page.keyboard.press('Space');
    await expect(board.part('announcement')).toHaveText(/^\w+ of \w+ to (column \d|depot \w|the foundation)\.$/);
  }
  await expect(workbench.webview.getByRole('status')).toContainText('You won');
  await expect(workbench.webview.getByRole('dialog', { name: 'You won' })).toBeFocused();
});

test('assistive technology can click a card and a pile', async ({ board }) => {
  await board.button('6 of spades, column 1').dispatchEvent('click');
  await board.button('Depot B: empty').dispatchEvent('click');
  await expect(board.button('Depot B: 6 of spades')).toBeAttached();
});

async function expectNoViolation(board: Board) {
  await board.rest();
  const frame = await board.workbench.webviewFrame();
  await frame.evaluate(axe.source);
  const { violations, passes } = await frame.evaluate(() => window.axe.run());
  expect(
    violations.map(({ id, nodes }) => [id, nodes.map(({ html, failureSummary }) => [html, failureSummary])]),
  ).toEqual([]);
  expect(passes.length).toBeGreaterThan(10);
}

for (const look of ['light', 'dark', 'highContrast', 'highContrastLight', 'colour', 'monochrome'] as const) {
  test(`axe finds nothing on any screen: ${look}`, async ({ board, workbench }) => {
    if (look === 'colour' || look === 'monochrome') await workbench.changeSettings({ 'freecell.display': look });
    else await workbench.setTheme(look);
    await board.button('All controls').click();
    await board.button('Sound on').waitFor();
    await board.press('1', '2', 'ArrowRight');
    await expectNoViolation(board);
    await board.press('Shift+I');
    await workbench.webview.getByRole('dialog').waitFor();
    await expectNoViolation(board);
    await board.press('Escape');
    await board.type(STUCK_KEYS);
    await board.button('Review').waitFor();
    await expectNoViolation(board);
    await board.button('Restart').click();
    await board.type(WINNING_KEYS['freecell 1']);
    await board.part('win').waitFor();
    await expectNoViolation(board);
    await board.button('High scores').first().click();
    await board.part('records-freecell').waitFor();
    await expectNoViolation(board);
    await board.run('Review Game');
    await expect(board.part('review')).toHaveAttribute('aria-busy', 'false');
    await expectNoViolation(board);
  });
}

test('cards glide, unless motion is to be reduced or is switched off', async ({ board, workbench }) => {
  const frame = await workbench.webviewFrame();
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
  await workbench.page.emulateMedia({ reducedMotion: 'reduce' });
  await board.type('2B');
  await board.deal(2, { giveUp: true });
  await workbench.page.emulateMedia({ reducedMotion: null });
  await workbench.changeSettings({ 'freecell.animation': 'off' });
  await expect(workbench.webview.locator('.app')).toHaveAttribute('data-animation', 'off');
  await board.type('2B');
  await expect(board.part('moves')).toHaveText('1');
  expect(await frame.evaluate(() => [...new Set(window.animated)])).toEqual(['6S']);
});
