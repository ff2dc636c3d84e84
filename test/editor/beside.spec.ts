import { demoSwitch, expect, test } from './fixtures';
import { moveView } from './menus';
import {
  SHOW_OR_HIDE as KEY,
  code,
  expectNothingTypedInCode,
  fronts,
  gameSwitch,
  moveToTab,
  moveToView,
  openCode,
  terminal,
  visibleBoards,
} from './places';

test.afterEach(async ({ workbench }) => {
  await workbench.run('View: Close All Editors');
});

test('the game comes up beside the code with the keys, and gives the code back', async ({ board }) => {
  const { page, workbench } = board;
  await openCode(board);
  await page.keyboard.press(KEY);
  await fronts(board).toEqual(['Untitled-1', 'FreeCell']);
  await board.type('1A');
  await expect(board.part('moves')).toHaveText('1');

  await test.step('keys that follow the key at once are not moves or commands', async () => {
    await board.press();
    // In one task, so that all of them are on their way before the editor has acted on the first.
    await board.webview.locator('#table').evaluate((table) => {
      const press = (key, code, keyCode, more) =>
        table.dispatchEvent(new KeyboardEvent('keydown', { key, code, keyCode, bubbles: true, ...more }));
      press('*', 'Digit8', 56, { ctrlKey: true, shiftKey: true });
      press('2', 'Digit2', 50);
      press('b', 'KeyB', 66);
      press('x', 'KeyX', 88);
    });
    await fronts(board).toEqual(['Untitled-1']);
    await expect(code(board)).toBeVisible();
    await expect(gameSwitch(board)).toHaveText(/FreeCell #1/);
    await gameSwitch(board).click();
    await board.type('3C');
    await expect(board.card('2H')).toHaveAttribute('data-pile', 'C');
    await expect(board.part('moves')).toHaveText('2');
  });

  await test.step('a lesson is still there after hiding', async () => {
    await board.run('Learn to Play');
    await board.part('exercise').waitFor();
    await gameSwitch(board).click();
    await fronts(board).toEqual(['Untitled-1']);
    await expect(code(board)).toBeVisible();
    await page.keyboard.press(KEY);
    await board.part('exercise').waitFor();
    await board.press('Escape', KEY);
    await fronts(board).toEqual(['Untitled-1']);
  });

  await test.step('with two files, the focus returns to the one that had it', async () => {
    await workbench.run('View: New Editor Group to the Right');
    await workbench.run('File: New Untitled Text File');
    await fronts(board).toEqual(['Untitled-1', 'Untitled-2']);
    await workbench.run('View: Focus First Editor Group');
    await expect(code(board)).toHaveAttribute('data-uri', /Untitled-1/);
    await page.keyboard.press(KEY);
    await fronts(board).toEqual(['Untitled-1', 'FreeCell']);
    await board.press(KEY);
    await fronts(board).toEqual(['Untitled-1', 'Untitled-2']);
    await expect(code(board)).toHaveAttribute('data-uri', /Untitled-1/);
  });
});

test('floating windows keep their editors', async ({ board }) => {
  const { page, workbench } = board;
  const float = async () => {
    const opened = page.context().waitForEvent('page');
    await workbench.run('View: Move Editor into New Window');
    return opened;
  };
  await openCode(board);
  await workbench.run('File: New Untitled Text File');
  await fronts(board).toEqual(['Untitled-2']);
  const withFile = await float();
  await fronts({ page: withFile }).toEqual(['Untitled-2']);
  await page.locator('.view-lines').click();
  await page.keyboard.press(KEY);
  await fronts(board).toEqual(['Untitled-1', 'FreeCell']);
  await board.press();

  const withGame = await float();
  await fronts({ page: withGame }).toEqual(['FreeCell']);
  await gameSwitch(board).click();
  await expect.poll(() => withGame.isClosed()).toBe(true);
  await fronts(board).toEqual(['Untitled-1']);
  await fronts({ page: withFile }).toEqual(['Untitled-2']);
  await withFile.locator('.tab').click({ button: 'middle' });
  await expect.poll(() => withFile.isClosed()).toBe(true);
});

test('the key returns to the part of the window that it was pressed in', async ({ board }) => {
  const { page, workbench } = board;
  await workbench.changeSettings({ 'chat.disableAIFeatures': false, 'terminal.integrated.gpuAcceleration': 'off' });
  const showAndHideFrom = async (part: string) => {
    await page.locator(`${part}:focus-within`).waitFor();
    await page.keyboard.press(KEY);
    await board.press(KEY);
    await expect(visibleBoards(board)).toHaveCount(0);
    await page.locator(`${part}:focus-within`).waitFor();
  };
  // The board is in sight at first, so the key must focus it and not hide it.
  await workbench.run('Chat: Focus on Chat View');
  await showAndHideFrom('.part.auxiliarybar');
  await workbench.run('View: Hide Secondary Side Bar');
  await workbench.run('Explorer: Focus on Folders View');
  await showAndHideFrom('.part.sidebar');
  await workbench.run('Problems: Focus on Problems View');
  await showAndHideFrom('.part.panel');

  await workbench.run('Terminal: Create New Terminal');
  await expect(terminal(board)).toBeFocused();
  // This turns on the kitty keyboard protocol, as fish 4 and Neovim do.
  await page.keyboard.type(`printf '\\e[>1u%s\\n' $((6 * 7)); cat\n`);
  await expect(page.locator('.terminal-wrapper.active .xterm-rows')).toContainText('42');
  await showAndHideFrom('.terminal-wrapper');
  await workbench.run('Terminal: Kill All Terminals');
});

test('the view holds the same game, and hides from any part of the window', async ({ board }) => {
  const { page, workbench } = board;
  await board.type('1A');
  await expect(board.part('moves')).toHaveText('1');
  await workbench.run('File: New Untitled Text File');
  await moveToView(board);

  await test.step('a board that the terminal covers takes no keys', async () => {
    await board.type('2');
    await page.locator('.part.panel').getByRole('tab', { name: 'Problems' }).dispatchEvent('click');
    await expect(visibleBoards(board)).toHaveCount(0);
    // A task's terminal leaves the focus where it is.
    await page.frameLocator('iframe.webview').frameLocator('#active-frame').locator('#table').focus();
    await page.keyboard.type('B3Cx');
    await page.keyboard.press(KEY);
    await board.press('4', 'd');
    await expect(board.card('6H')).toHaveAttribute('data-pile', 'D');
    await expect(board.part('moves')).toHaveText('2');
  });

  for (const [place, part] of [
    ['Primary Side Bar', '.part.sidebar'],
    ['Secondary Side Bar', '.part.auxiliarybar'],
    ['Panel', '.part.panel'],
  ])
    await test.step(place, async () => {
      await moveView(board, place);
      await board.press(KEY);
      await expect(page.locator(part)).toBeHidden();
      await expect(code(board)).toBeVisible();
      await page.keyboard.press(KEY);
      await board.press();
      if (place !== 'Secondary Side Bar') return;
      // Unlike the key, the status bar and Back to work do not tell where the view is.
      await gameSwitch(board).click();
      await expect(page.locator(part)).toBeHidden();
      await gameSwitch(board).click();
      await board.press();
    });

  await test.step('a command that is run from the code leaves the keys there', async () => {
    await expectNothingTypedInCode(board);
    await page.locator('.editor-group-container .view-lines').click();
    await expect(board.webview.locator('.app')).not.toHaveAttribute('data-keys');
    await page.keyboard.type('let');
    await board.run('Copy Board');
    await expect(board.part('message')).toContainText('copied');
    await page.keyboard.type('ter');
    await expect(code(board).locator('.view-lines')).toHaveText('letter');
    await workbench.run('View: Revert and Close Editor');
  });
  await moveToTab(board);
  await expect(board.part('moves')).toHaveText('2');
  await workbench.run('Terminal: Kill All Terminals');
  await workbench.run('Explorer: Focus on Folders View');
});

test("a very quick tap on the demo's item leaves the keys with the board", async ({ board }) => {
  await board.press();
  // The press and its release in one task, so that the command is on its way before the board knows of the blur.
  await demoSwitch(board).evaluate((item: HTMLElement) => {
    item.focus();
    item.click();
  });
  await expect(demoSwitch(board)).toHaveAccessibleName(/^Stop/);
  await board.press('Escape');
  await expect(demoSwitch(board)).toHaveAccessibleName(/^Start/);
});
