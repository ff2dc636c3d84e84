import { GAMES } from '../../src/engine/rules';
import { SHOW_MILLISECONDS } from '../../src/webview/table/startUpShow';
import type { RigBoard } from '../../tools/rig/board';
import { WINNING_KEYS } from '../games';
import { expect, test } from './fixtures';
import { expectOn, expectScreenToMatchHost } from './screen';

const PAST_THE_WAYS = Array(8).fill('Tab');
const title = (board: RigBoard) => board.webview.getByRole('heading', { level: 1 }).first();
const option = (board: RigBoard, group: string, name: string) =>
  board.webview.getByRole('group', { name: group, exact: true }).getByRole('radio', { name, exact: true });

test('the start-up show plays once a window, and a move typed during it is not lost', async ({
  closedBoard: board,
}) => {
  await board.changeSettings({ startupShow: true, animation: 'normal' });
  // The show's timer is held, so a busy machine cannot miss the show, and only the key can end it.
  await board.page.addInitScript((held) => {
    const start = window.setTimeout;
    window.setTimeout = (action, delay, ...rest) => start(delay === held ? () => {} : action, delay, ...rest);
  }, SHOW_MILLISECONDS);
  await board.run('New Game');
  await board.part('startup-show').waitFor();
  await board.rest();
  await expect(board.part('startup-show')).toBeVisible();
  await board.type('1A');
  await expect(board.part('startup-show')).toBeHidden();
  await expect(board.part('moves')).not.toHaveText('0');
  await board.close();
  await board.run('Resume Game');
  await board.card('AS').waitFor();
  await board.settled();
  expect(await board.part('startup-show').count()).toBe(0);
});

test('the title leads to every game and size, by keyboard alone, and Next Deal goes on in it', async ({ board }) => {
  const page = board.part('choose');
  await board.button('FreeCell').press('Enter');
  await page.waitFor();
  await expect(page.getByRole('button')).toContainText([
    /^New deal/,
    /^Daily deal/,
    /^Daily puzzle/,
    /^Puzzle/,
    /^Practice/,
  ]);
  await expect(page.getByRole('radio')).toHaveCount(5);
  await board.press(...PAST_THE_WAYS, 'ArrowLeft', 'Tab', 'Enter');
  await expect(option(board, 'Game', 'Seahaven Towers')).toBeChecked();
  await expect(page).toContainText(/89% of deals can be won.*come in other sizes/);
  await expect(option(board, 'Free cells', '2')).toBeDisabled();
  await board.press('Shift+Tab');
  await board.press('Enter');
  await expect(page).toBeHidden();
  await expect(title(board)).toHaveText('Seahaven Towers');
  await expectScreenToMatchHost(board, GAMES.seahaven);

  await board.run('switchGame');
  await board.press(
    ...PAST_THE_WAYS,
    'ArrowRight',
    'Tab',
    'Enter',
    'Tab',
    'ArrowLeft',
    'Tab',
    'ArrowRight',
    'ArrowRight',
  );
  await board.press('Enter');
  await board.settled();
  expect((await board.stores()).settings).toMatchObject({ 'freecell.game': 'freecell', 'freecell.depots': 6 });
  await board.deal(41);
  await board.run('nextDeal');
  await expect(title(board)).toHaveText('FreeCell with 7 columns and 6 free cells');
  await expect(board.part('deal')).toHaveText('#42');
  await board.changeSettings({ columns: 11 });
  await expect(board.notifications).toContainText(['6 to 10 columns']);
});

test("a number deals Baker's Game, which is won by its own rules, and a bad one says why", async ({ board }) => {
  const field = board.webview.getByRole('textbox', { name: 'Deal number or id' });
  await board.run('chooseGame');
  await option(board, 'Game', "Baker's Game").check();
  await expect(board.part('choose')).toContainText("Baker's Dozen or Brain Jam");
  // X and Q are keys of commands, but not in a field.
  await field.pressSequentially('xq1a');
  await board.press('Enter');
  await expect(field).toHaveAccessibleDescription(/^A deal is a whole number/);
  await field.fill('B0F3XW2M');
  await board.press('Enter');
  await expect(board.webview.getByRole('dialog')).toContainText('imported board');
  await field.fill(' #2 ');
  await board.press('Enter');
  await expect(title(board)).toHaveText("Baker's Game");
  await board.type(WINNING_KEYS['bakers 2']);
  await expect(board.part('win')).toContainText('Your first win');
  await expect(board.part('win')).not.toContainText(/Number 1|in a row/);
});

test('a strict game of the chosen difficulty shows its streak, and offers no help', async ({ board }) => {
  await board.changeSettings({ legend: true });
  const help = board.button(/^(Undo|Redo|Restart|Hint|Can I still win|Outlook on|Demo on|Send all home)/);
  await expect(help).toHaveCount(12);
  await board.run('chooseGame');
  await board.webview.getByText('Custom').click();
  await option(board, 'Difficulty', 'Medium').check();
  await board.button(/^Strict game/).click();
  await expect(board.webview.getByText('Strict · streak 0')).toBeVisible();
  await expect(help).toHaveCount(0);
  await expect(board.part('outlook')).toHaveCount(0);
  await board.settled();
  expect((await board.stores()).settings).toMatchObject({ 'freecell.difficulty': 'medium' });
});

test('the open daily deal is marked, and the game that it sets aside is one press away', async ({ board }) => {
  await board.type('1A');
  await expect(board.button('FreeCell')).toHaveAccessibleDescription(/daily deal is still open/);
  await board.button('FreeCell').click();
  await board.button(/^Daily deal/).click();
  await expect(board.webview.getByText(/^Daily \w+ \d+$/)).toBeVisible();
  await expect(board.part('message')).toContainText('#1');
  await board.button(/^Your game #1 is waiting/).click();
  await expect(board.part('deal')).toHaveText('#1');
  await expectOn(board, '6S', 'A');
});

test('a challenge shows its target, and its win says who did better and leads back', async ({ board }) => {
  await board.type('1A');
  await board.paste('FreeCell #2: won in 120 moves, 14,080 points, 3:07');
  await expect(board.webview.getByText('Beat 120 moves, 3:07')).toBeVisible();
  await board.type(WINNING_KEYS['freecell 2']);
  await expect(board.part('win')).toContainText(/You beat your friend: \d+ moves against 120/);
  await board.part('win').getByRole('button', { name: 'Back to my game' }).click();
  await expect(board.part('deal')).toHaveText('#1');
  await expect(board.part('moves')).toHaveText('1');
});
