// What each command does to deal 6 after the move 1A. Each effect runs its command, and leaves the game as it was.
import type { Command } from '../../src/commands';
import type { Board } from '../../tools/editor/board';
import { demoSwitch, expect } from './fixtures';
import { SHOW_OR_HIDE } from './places';

export type Effect = (board: Board, run: () => Promise<unknown>) => Promise<void>;

const QUICKLY = { intervals: [20] };
export const DAILY = '.header :text-matches("^Daily ")';

const asks =
  (question: RegExp): Effect =>
  async ({ workbench }, run) => {
    await run();
    await expect(workbench.dialog).toContainText(question);
    await workbench.pressDialogButton(
      await workbench.dialog
        .locator('.monaco-button')
        .getByText(/^(Cancel|Keep Playing)$/)
        .innerText(),
    );
  };

const prompts =
  (text: RegExp): Effect =>
  async ({ workbench }, run) => {
    const { quickInput, quickInputField } = workbench;
    await run();
    const wording = async () =>
      `${await quickInput.innerText()} ${await quickInputField.getAttribute('placeholder')} ${await quickInputField.inputValue()}`;
    await expect.poll(wording, QUICKLY).toMatch(text);
    // Column 9 does not exist, so this key does nothing on the board. In the code it would show.
    for (const key of ['Escape', '9']) await workbench.page.keyboard.press(key);
    await expect(quickInput).toBeHidden();
  };

/** Something comes in front of the game, and Esc takes it away. */
const shows =
  (selector: string): Effect =>
  async (board, run) => {
    await run();
    await board.webview.locator(selector).waitFor();
    await board.press('Escape');
    await board.webview.locator(selector).waitFor({ state: 'detached' });
  };

/** The move is taken back, which clears what was said, and made again. */
const says =
  (text: RegExp): Effect =>
  async (board, run) => {
    await expect(board.part('message')).not.toContainText(text);
    await run();
    await expect(board.part('message')).toContainText(text);
    await takesBack(board, () => board.press('Control+z'));
  };

const takesBack: Effect = async (board, run) => {
  await run();
  await expect(board.part('moves')).toHaveText('0');
  await board.type('1A');
  await expect(board.part('moves')).toHaveText('1');
};

const copies =
  (text: RegExp): Effect =>
  async (board, run) => {
    await board.setClipboard('');
    await run();
    await expect.poll(() => board.page.evaluate(() => navigator.clipboard.readText()), QUICKLY).toMatch(text);
  };

const changes =
  (name: string): Effect =>
  async ({ workbench }, run) => {
    const value = async () => (await workbench.readSettings())[`freecell.${name}`];
    const before = await value();
    await run();
    await expect.poll(value, QUICKLY).not.toBe(before);
  };

export async function startDemo(board: Board, run = () => board.press('Shift+P')) {
  await run();
  await expect(demoSwitch(board)).toHaveAccessibleName(/^Stop/);
}

export async function leaveDemo(board: Board, run = () => board.press('Escape', 'Escape')) {
  await run();
  await expect(demoSwitch(board)).toHaveAccessibleName(/^Start/);
  await board.button('Undo').waitFor();
}

const asksToGiveUp = asks(/Give up deal #6\?/);

/** In the order to run them in: those that change a setting come last, since the others depend on settings. */
export const EFFECTS: Record<Exclude<Command, 'moveToView' | 'moveToTab' | 'showOnBoard'>, Effect> = {
  newGame: asksToGiveUp,
  nextDeal: asksToGiveUp,
  giveUp: asksToGiveUp,
  strictGame: asksToGiveUp,
  async pasteGame(board, run) {
    await board.setClipboard('Game: FreeCell\nDeal: #617');
    await asksToGiveUp(board, run);
  },
  quit: asks(/Quit FreeCell\?/),
  resetHighScores: asks(/high scores/),
  resetStatistics: asks(/statistics/),
  clearDeals: asks(/previous deals/),
  playDealNumber: prompts(/Play a deal of FreeCell/),
  replayDeal: prompts(/#2/),
  reviewGame: prompts(/#6/),
  learnFromMistakes: prompts(/#6/),
  saveGame: prompts(/freecell-6\.freecell/),
  exportRecords: prompts(/freecell-records.*json/),
  openGame: prompts(/offered\.freecell.*Folder path/s),
  importRecords: prompts(/Folder path/),
  chooseClick: prompts(/What should a click/),
  async resumeAnother({ workbench, page }, run) {
    await run();
    // Which it is depends on the games that other tests have left, and on whether the board is open.
    const none = /No other game is waiting/;
    const picker = workbench.quickInput.getByPlaceholder(/Which game/);
    const isSaid = async () =>
      ((await page.locator('iframe.webview.ready:visible').count()) ? workbench.webview : page).getByText(none).count();
    await expect.poll(async () => (await picker.count()) + (await isSaid()), QUICKLY).toBeGreaterThan(0);
    if (await picker.count()) await picker.press('Escape');
  },
  switchGame: shows('[data-testid=choose]'),
  chooseGame: shows('[data-testid=choose]'),
  showInstructions: shows('dialog[aria-label=Instructions]'),
  showHighScores: shows('dialog[aria-label=Records]'),
  showStatistics: shows('dialog[aria-label=Records]'),
  learnToPlay: shows('[data-testid=exercise]'),
  playPuzzle: shows('[data-testid=exercise]'),
  dailyPuzzle: shows('[data-testid=exercise]'),
  practice: shows('[data-testid=exercise]'),
  dailyDeal: shows(DAILY),
  undo: takesBack,
  restartDeal: takesBack,
  async redo(board, run) {
    await board.press('Control+z');
    await expect(board.part('moves')).toHaveText('0');
    await run();
    await expect(board.part('moves')).toHaveText('1');
  },
  async sendAllHome(board, run) {
    await run();
    await expect(board.card('AH')).toHaveAttribute('data-pile', 'F');
    await board.press('Control+z');
    await expect(board.part('moves')).toHaveText('1');
  },
  backToWinnable: says(/can still be won/),
  canIWin: says(/can still be won/),
  hint: says(/Find the move/),
  provePar: says(/proved/),
  copyBoard: copies(/^Foundations/m),
  copyGame: copies(/Deal: #6\b/),
  copyResult: copies(/^FreeCell #2/),
  async toggleDemo(board, run) {
    await startDemo(board, run);
    await leaveDemo(board);
  },
  async resumeGame(board, run) {
    await startDemo(board);
    await leaveDemo(board, run);
  },
  async showOrHide(board, run) {
    await run();
    await expect(board.page.locator('iframe.webview:visible')).toHaveCount(0);
    await board.page.keyboard.press(SHOW_OR_HIDE);
    await board.press();
  },
  async openSettings({ page, webview }, run) {
    await run();
    await expect(page.locator('.settings-editor .search-container')).toContainText('freecell');
    await page.getByRole('button', { name: /^Close Modal Editor/ }).click();
    await page.locator('.settings-editor').waitFor({ state: 'hidden' });
    // The editor gives the focus back to the button of the menu that opened the settings.
    if (await page.locator('iframe.webview:visible').count()) await webview.locator('#table').focus();
  },
  nextBorderColour: changes('borderColour'),
  previousCardBack: changes('cardBack'),
  nextCardBack: changes('cardBack'),
  toggleSaveDeals: changes('saveDeals'),
  toggleKeepGame: changes('keepGame'),
  toggleSound: changes('sound'),
  toggleOutlook: changes('outlook'),
  toggleLegend: changes('legend'),
  lowerPitch: changes('soundPitch'),
  raisePitch: changes('soundPitch'),
  shortenDemoDelay: changes('demoDelay'),
  lengthenDemoDelay: changes('demoDelay'),
};
