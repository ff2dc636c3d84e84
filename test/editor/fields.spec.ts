import { expect, test } from './fixtures';

test("a note is edited with the editor's own keys, and none of them reaches the game", async ({ board, workbench }) => {
  const { page, webview } = workbench;
  const note = webview.getByRole('textbox', { name: /^Note/ });
  await board.type('1A 2B');
  await board.setClipboard('617');
  await board.click(board.card('2H'), { button: 'middle' });
  await board.run('Review Game');
  await workbench.pick('the game on the table');
  await board.part('review').waitFor();
  await board.press('End');
  await note.click();
  await expect(webview.locator('.app')).not.toHaveAttribute('data-keys');
  await page.keyboard.type('qx');
  await page.keyboard.press('Control+v');
  await expect(note).toHaveValue('qx617');
  await page.keyboard.press('Control+z');
  await expect(note).toHaveValue('qx');
  await page.keyboard.press('Control+p');
  await expect(workbench.quickInputField).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(board.part('deal')).toHaveText('#1');
  await expect(board.part('moves')).toHaveText('2');
  await note.click();
  await page.keyboard.press('Escape');
  await board.press('Escape');
  await expect(note).toBeHidden();
});
