import { expect, test } from './fixtures';

/** FreeCell, with the last of its four empty columns left out. */
const SEVEN_COLUMNS =
  'Foundations: H-9 C-T D-K S-9\nFreecells: - KC - -\n: KS QH JS TH\n: TS KH\n: JH QS\n: JC QC\n:\n:\n:\n';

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

test('moves that play in both dialects are shown first', async ({ board }) => {
  await board.paste('1: 6a 6b');
  await board.part('import').getByRole('button', { name: 'Safe moves implied' }).click();
  await expect(board.card('AC')).toHaveAttribute('data-pile', 'F');
  await board.press('Enter');
  await expect(board.part('moves')).toHaveText('5');
});

test('a doubtful board gives up nothing until it is accepted, and never changes the next deal', async ({ board }) => {
  await board.type('1A');
  await board.paste(SEVEN_COLUMNS);
  await expect(board.part('import').locator('[aria-current=true]')).toContainText('7 columns and 1 empty one');
  await board.type('1A');
  await expect(board.card('TH')).toHaveAttribute('data-pile', '1');
  await board.press('Escape');
  await expect(board.card('6S')).toHaveAttribute('data-pile', 'A');

  await board.paste(SEVEN_COLUMNS);
  await board.press('ArrowDown');
  await expect(board.slot('8')).toBeHidden();
  await board.press('Enter');
  await board.answer('Keep Playing');
  await board.button('Accept').click();
  await board.answer('Give Up');
  await expect(board.part('import')).toBeHidden();
  expect(await board.copy('Copy Board')).toContain('Game: FreeCell with 7 columns');
  await board.run('newGame');
  await expect(board.slot('8')).toBeVisible();
});

test('a copy of one’s own game, with its branches and notes, leads back into that game', async ({ board }) => {
  await board.type('1A');
  await board.press('Control+z');
  await board.type('2A 3B');
  const copied = await board.copy('Copy Game');
  await board.type('4C');
  await board.run('dailyDeal');
  await expect(board.part('deal')).not.toHaveText('#1');
  await board.paste(copied.replace('3b', '3b {note Risky}'));
  await expect(board.part('moves')).toHaveText('2');
  expect((await board.view()).snapshot).toMatchObject({
    deal: '#1',
    mode: { kind: 'play' },
    counting: { isStrict: false },
  });
  expect((await board.view()).snapshot?.counting?.help).toBeUndefined();
  expect(await board.copy('Copy Game')).toContain('3b {note Risky}');
});

test('a game that is copied on a branch comes back at that position', async ({ board }) => {
  await board.paste('Dialect: written\n2: 1h {or 2a 3b} 1a');
  await board.part('review').waitFor();
  await board.press('Home');
  await board.type('2A');
  const [game, position] = [await board.copy('Copy Game'), await board.copy('Copy Board')];
  await board.deal(3);
  await board.paste(game);
  await board.part('review').waitFor();
  expect([await board.copy('Copy Board'), await board.copy('Copy Game')]).toEqual([position, game]);
});

test('Save Game keeps the comments of the file that it replaces', async ({ board }) => {
  const old = '# For Pat\nDeal: #1\n1a # too soon?\n';
  await board.reload({ files: { ...(await board.stores()).files, '/mine.freecell': [...Buffer.from(old)] } });
  await board.type('1A 2B');
  await board.run('saveGame');
  await board.enter('/mine.freecell');
  await expect(board.part('message')).toContainText('Saved as');
  const saved = Buffer.from((await board.stores()).files['/mine.freecell']!).toString();
  expect(saved).toMatch(/^# For Pat\nGame: [^]*\n1a # too soon\?\n2b\n$/);
});

test('Copy Result gives a puzzle’s line, which opens the same puzzle', async ({ board }) => {
  await board.run('playPuzzle', 7);
  await board.part('goal').waitFor();
  await board.settled();
  const [line, position] = [await board.copy('Copy Result'), await board.copy('Copy Board')];
  await board.deal(2);
  await board.paste(`Try this: ${line}`);
  await board.part('goal').waitFor();
  await board.settled();
  expect([line, await board.copy('Copy Board')]).toEqual([expect.stringContaining('puzzle #7:'), position]);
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
