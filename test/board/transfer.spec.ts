import { expect, test } from './fixtures';

test('Copy Game and Paste Game give the same game, to step through', async ({ board }) => {
  await board.type('6A 6B 6F');
  const [game, position] = [await board.copy('Copy Game'), await board.copy('Copy Board')];
  await board.deal(2, { giveUp: true });
  await board.paste(game);
  await expect(board.part('message')).toContainText('the game is assisted');
  expect(await board.copy('Copy Board')).toBe(position);
  await board.press('Control+z');
  await expect(board.card('AC')).toHaveAttribute('data-pile', '6');
});

test('bad text leads with its cause, and leaves the game alone', async ({ board }) => {
  await board.type('1A');
  await board.setClipboard('#617\n83 4h');
  await board.run('Paste Game');
  await expect(board.notifications).toContainText([/^\S+ .+\. That is move 2, `4h` \(line 2\)/]);
  await board.settled();
  await expect(board.part('moves')).toHaveText('1');
});

test('a line that is skipped is named', async ({ board }) => {
  await board.setClipboard('617: 83 53\nThanks');
  await board.run('Paste Game');
  await expect(board.notifications).toContainText(['Skipped line 2: `Thanks`']);
  await expect(board.part('moves')).toHaveText('2');
});

test('a result line inside a message deals its game', async ({ board }) => {
  await board.setClipboard('Beat this! Eight Off daily 2026-12-25 (#617): won in 91 moves, 14,109 points, 3:07 :)');
  await board.run('Paste Game');
  await expect(board.part('deal')).toContainText('617');
  await expect(board.slot('J')).toBeVisible();
});

test('moves that play in both dialects are asked about', async ({ board }) => {
  await board.setClipboard('1: 6a 6b');
  await board.run('Paste Game');
  await expect(board.pickerRows).toHaveCount(2);
  await board.pick('3 cards home');
  await expect(board.part('moves')).toHaveText('5');
});

test('an imported board is replayed from the previous deals', async ({ board }) => {
  const position = await board.copy('Copy Board');
  await board.deal(3);
  await board.paste(position);
  const id = await board.part('deal').innerText();
  await board.deal(2);
  await board.run('Replay Previous Deal…');
  await board.pick(id);
  await expect(board.card('JD')).toHaveAttribute('data-pile', '1');
  expect(id).toMatch(/^B/);
});

test('Ctrl+V on the board pastes a game, with its rules', async ({ board }) => {
  await board.setClipboard('Game: Eight Off\nDeal: #617');
  await board.press('Control+v');
  await expect(board.slot('J')).toBeVisible();
  expect(await board.copy('Copy Board')).toMatch(/\nGame: Eight Off\n$/);
});

test('Copy Game during the demo asks whose game is meant', async ({ board }) => {
  await board.type('1A');
  await board.setClipboard('');
  await board.run('Toggle Demo Mode');
  await board.run('Copy Game');
  await expect(board.pickerRows).toHaveText([/Your game/, /The demo's game/]);
  await board.pick('Your game');
  expect(await board.clipboard()).toMatch(/Moves:\n1a\n$/);
});
