import { LOSING_KEYS, WINNING_KEYS } from '../games';
import { expect, test } from './fixtures';
import { moveCount } from './screen';

const AIM = /can go home|can be emptied|free cell/;

test('the outlook turns to lost, says why, and leads back to the fatal move', async ({ board }) => {
  await board.changeSettings({ outlook: true });
  await expect(board.part('outlook')).toHaveText('Winnable');
  await board.type(LOSING_KEYS);
  await expect(board.part('outlook')).toHaveText('Lost');
  await expect(board.part('message')).toContainText('can never go home');
  await board.run('Back to Last Winnable Position');
  await expect(board.part('moves')).toHaveText('4');
  await expect(board.part('outlook')).toHaveText('Winnable');
  await expect(board.part('message')).toContainText('It filled the last free cell');
});

test("learning from a lost game's mistake shows no answer", async ({ board }) => {
  await board.type(LOSING_KEYS);
  await board.button('Can I still win?').click();
  await expect(board.part('message')).toContainText('No win is left');
  await board.run('Learn from Mistakes');
  await expect(board.part('goal')).toHaveText('Find a move that saves the game');
  await expect(board.webview.locator('[data-hinted=advised]')).toHaveCount(0);
});

test('a hint gives its aim, then its move, and then plays it', async ({ board }) => {
  await board.press('Shift+T');
  await expect(board.part('message')).toContainText(AIM);
  await expect(board.webview.locator('[data-hinted-pile]')).toHaveCount(0);
  await board.press('Shift+T');
  await expect(board.webview.locator('[data-hinted-pile]')).toHaveCount(1);
  await expect(board.button('Preview the plan')).toBeVisible();
  await board.settled();
  expect(await moveCount(board)).toBe(0);
  await board.press('Shift+T');
  await expect(board.part('moves')).not.toHaveText('0');
});

test('a hint is given when asked for from another editor, and not from behind a page', async ({ board }) => {
  await board.press('Shift+I');
  await board.webview.getByRole('dialog').waitFor();
  await board.press('Shift+T', 'Escape');
  await board.setVisible(false);
  await board.run('Hint');
  await expect(board.part('message')).toContainText(AIM);
});

test('Prove Par shows progress, and can be cancelled or run to a proof', async ({ board }) => {
  await board.deal(31465);
  await board.changeSettings({ par: true });
  await board.run('Prove Par');
  await expect(board.notifications).toContainText([/Proving par.*at least \d+/]);
  await board.page.locator('.notification').getByRole('button', { name: 'Cancel' }).click();
  await expect(board.notifications).toHaveCount(0);
  await expect(board.part('message')).toContainText(/cancelled.*at least \d+/);
  await expect(board.part('par')).toContainText('fewest known');
  await board.changeSettings({ par: false });
  await board.paste('Foundations: H-J C-K D-K S-K\n: QH KH\n:\n:\n:\n:\n:\n:\n:');
  await board.changeSettings({ par: true });
  await board.run('Prove Par');
  await expect(board.part('message')).toHaveText(/Par 3 is (already )?proved the best possible/);
  await expect(board.part('par')).toHaveText('3 fewest possible');
});

test('a win is set against par, and charted', async ({ board }) => {
  await board.changeSettings({ par: true });
  await board.type(WINNING_KEYS['freecell 1']);
  await expect(board.part('win')).toContainText(/par \d/i);
  await board.deal(2);
  await board.type(WINNING_KEYS['freecell 2'].replace(/7F$/, '7A AF'));
  await expect(board.part('win')).toContainText(/1 move over par 75/i);
  await board.run('Show Statistics');
  await expect(board.webview.getByRole('img', { name: /^Moves over par in recent wins: \d/ }).first()).toBeVisible();
});

test("the daily deal's result is one line", async ({ board }) => {
  await board.run('Daily Deal');
  await board.settled();
  await expect(board.part('deal')).not.toHaveText('#1');
  await board.type('1A');
  await board.deal(1, { giveUp: true });
  expect(await board.copy('Copy Result')).toMatch(
    /^FreeCell daily \d{4}-\d\d-\d\d \(#\d+\): given up after 1 move[^\n]*$/,
  );
});

test('each part of the coaching can be turned off', async ({ board }) => {
  const parts = ['par', 'outlook', 'hints', 'review', 'statistics'];
  await board.changeSettings(Object.fromEntries(parts.map((part) => [`freecell.${part}`, false])));
  await board.press('Shift+T');
  await expect(board.part('message')).toHaveText('The setting freecell.hints is off.');
  await board.type(WINNING_KEYS['freecell 1']);
  await board.part('win').getByRole('button', { name: 'High scores' }).click();
  await board.part('records-freecell').waitFor();
  await expect(board.webview.getByText(/^(Par|Outlook|Hint|Review|Played)$/)).toHaveCount(0);
});

test('difficulty is dealt to order, and shown with its reason', async ({ board }) => {
  await board.changeSettings({ difficulty: 'medium', par: true });
  await board.run('New Game');
  await expect(board.part('difficulty')).toHaveText(/Medium.*simulated player won \d+ of 100/);
});
