import { expect, test } from './fixtures';

const ADDRESS = 'vscode://freecell-vscode.freecell';

test('a challenge link changes no setting and gives up no game, and a bad one does nothing', async ({ board }) => {
  await board.type('1A');
  const { settings } = await board.stores();
  await board.openLink(`${ADDRESS}/challenge/[x](command:evil)/617`);
  await expect(board.notifications).toHaveCount(1);
  await expect(board.notifications).not.toContainText('evil');
  await expect(board.part('deal')).toHaveText('#1');

  await board.openLink(`${ADDRESS}/challenge/bakers-10x1/617/91moves-187s?freecell.sound=true`);
  await expect(board.part('deal')).toHaveText('#617');
  await board.settled();
  expect((await board.view()).snapshot).toMatchObject({
    rules: { name: 'bakers-10x1' },
    challenge: { moves: 91, milliseconds: 187_000 },
  });
  await expect(board.dialog).toBeHidden();
  expect((await board.stores()).settings).toEqual(settings);

  await board.press('Escape');
  await expect(board.part('deal')).toHaveText('#1');
  await expect(board.card('6S')).toHaveAttribute('data-pile', 'A');
});
