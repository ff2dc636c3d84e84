import type { Board } from '../../tools/editor/board';
import { demoSwitch, expect, test } from './fixtures';

const setting = (board: Board, name: string) =>
  expect.poll(async () => (await board.workbench.readSettings())[`freecell.${name}`]);

test("the editor's keybindings and the board share the keys, and a question hands them back", async ({
  board,
  workbench,
}) => {
  await board.press('Shift+Digit1', 'a', '2', 'c', 'Control+z');
  await expect(board.card('6S')).toHaveAttribute('data-pile', 'A');
  await expect(board.part('moves')).toHaveText('1');
  await board.press('x');
  await workbench.pressDialogButton('Keep Playing');
  await board.press('Shift+P');
  await expect(demoSwitch(board)).toHaveAccessibleName(/^Stop/);
  await board.press('ArrowRight');
  await setting(board, 'soundPitch').toBe(1);
  await board.press('Escape', 'Escape', 'Escape');
  await workbench.pressDialogButton('Quit');
  await expect(workbench.tabs).toHaveCount(0);
  await board.run('Resume Game');
  await expect(board.card('6S')).toHaveAttribute('data-pile', 'A');
  await board.setClipboard('Game: FreeCell\nDeal: #617');
  await board.start(() => board.press('Control+v'), { giveUp: true });
  await expect(board.part('deal')).toHaveText('#617');
});

test('a key that the player has bound to a command is not also a typed move', async ({ board, workbench }) => {
  const selected = workbench.webview.locator('[data-slot][data-selected=true]');
  await board.press('Shift+B');
  await setting(board, 'borderColour').toBe('gold');
  await expect(selected).toHaveCount(0);
  await board.press('1', 'Shift+B');
  await setting(board, 'borderColour').toBe('crimson');
  await board.press('2', 'b');
  await expect(board.card('9C')).toHaveAttribute('data-pile', 'B');
  await expect(board.part('moves')).toHaveText('1');
});

test('no key does anything to the game while focus is elsewhere', async ({ board, workbench }) => {
  const { page } = workbench;
  const TEXT = 'POJKIVGNQSTXqx1A';
  const pressAll = async () => {
    for (const letter of TEXT) await page.keyboard.press(/[A-Z]/.test(letter) ? `Shift+${letter}` : letter);
  };
  await board.type('2B');
  await expect(board.part('moves')).toHaveText('1');
  const settings = await workbench.readSettings();

  await page.keyboard.press('F1');
  await expect(workbench.quickInputField).toBeFocused();
  await pressAll();
  await expect(workbench.quickInputField).toHaveValue(`>${TEXT}`);
  await page.keyboard.press('Escape');

  for (const place of ['Explorer: Focus on Folders View', 'Focus Status Bar']) {
    await workbench.run(place);
    await expect(workbench.webview.locator('.app')).not.toHaveAttribute('data-keys');
    await expect.poll(() => board.part('deal').evaluate(() => document.hasFocus())).toBe(false);
    await pressAll();
    for (const key of ['Shift+ArrowUp', 'Shift+ArrowLeft', 'Control+z']) await page.keyboard.press(key);
  }

  await workbench.run('Terminal: Create New Terminal');
  await expect(page.locator('.xterm-helper-textarea')).toBeFocused();
  await pressAll();
  await workbench.run('Terminal: Kill All Terminals');

  await workbench.run('View: New Editor Group to the Right');
  await workbench.run('File: New Untitled Text File');
  await page.locator('.monaco-editor.focused').waitFor();
  await pressAll();
  await expect(page.locator('.monaco-editor.focused .view-line')).toHaveText(TEXT);
  await workbench.run('View: Revert and Close Editor');

  // The answer to this move comes after that to any key before it.
  await workbench.run('View: Focus Active Editor Group');
  await board.type('1A');
  await expect(board.card('6S')).toHaveAttribute('data-pile', 'A');
  await expect(board.part('moves')).toHaveText('2');
  await expect(board.part('message')).toHaveText('');
  await expect(workbench.dialog).toBeHidden();
  await expect(demoSwitch(board)).toHaveAccessibleName(/^Start/);
  expect(await workbench.readSettings()).toEqual(settings);
});
