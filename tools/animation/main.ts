// Makes the README's animation in the real editor: the key, a few moves with a hint, the build's end, back to work.
import { expect } from '@playwright/test';
import which from 'which';
import { Board } from '../editor/board';
import { launchBrowser } from '../editor/browser';
import { runScript } from '../editor/runScript';
import { startTestServer } from '../editor/testServer';
import { Workbench } from '../editor/workbench';
import { film } from './film';
import { SOURCE_FILE, endBuild, writeProject } from './project';

const ANIMATION = 'docs/images/build.gif';
const VIEWPORT = { width: 1000, height: 700 };
const SHOW_OR_HIDE = 'Control+Shift+8';
const PATIENTLY = { timeout: 60_000 };

const SETTINGS = {
  'freecell.startupShow': false,
  'workbench.colorTheme': 'Default Dark Modern',
  'workbench.tips.enabled': false,
  'editor.minimap.enabled': false,
  'editor.cursorBlinking': 'solid',
  'breadcrumbs.enabled': false,
  'typescript.validate.enable': false,
  'screencastMode.verticalOffset': 8,
  'screencastMode.fontSize': 28,
  'screencastMode.keyboardOverlayTimeout': 1100,
  'screencastMode.keyboardOptions': { showKeys: true, showKeybindings: true, showCommands: false },
};

runScript(async () => {
  if (!which.sync('ffmpeg', { nothrow: true })) throw new Error('The animation needs ffmpeg on the PATH.');
  const server = await startTestServer({ settings: SETTINGS });
  const browser = await launchBrowser();
  try {
    const folder = server.profile.workspace('shop');
    writeProject(folder);
    const board = new Board(await Workbench.open(await browser.newContext({ viewport: VIEWPORT }), server, 'shop'));
    await setStage(board);
    await film(board.page, ANIMATION, () => play(board, folder));
    console.log(`Wrote ${ANIMATION}`);
  } finally {
    await browser.close();
    await server.stop();
  }
});

/** Leaves a file open, a build running, and a game that waits out of sight. */
async function setStage(board: Board): Promise<void> {
  const { page, workbench } = board;
  await page.getByRole('treeitem', { name: SOURCE_FILE }).dblclick();
  await workbench.run('View: Toggle Primary Side Bar Visibility');
  await page.keyboard.press(SHOW_OR_HIDE);
  await board.press();
  await board.deal(1);
  await board.button('I know the rules').click();
  await expect(board.part('par')).toContainText(/\d/, PATIENTLY);
  await board.press(SHOW_OR_HIDE);
  await workbench.run('Tasks: Run Build Task');
  await page.locator('.terminal-wrapper.active').waitFor(PATIENTLY);
  const sash = (await page.locator('.part.panel').boundingBox())!;
  await page.mouse.move(sash.x + sash.width / 2, sash.y);
  await page.mouse.down();
  await page.mouse.move(sash.x + sash.width / 2, VIEWPORT.height - 115, { steps: 3 });
  await page.mouse.up();
  await workbench.run('Developer: Toggle Screencast Mode');
  await page.locator('.monaco-editor .view-lines').first().click();
  await page.waitForTimeout(2000);
}

async function play(board: Board, folder: string): Promise<void> {
  const { page } = board;
  const beat = (seconds: number): Promise<void> => page.waitForTimeout(seconds * 1000);
  await beat(1);
  await page.keyboard.press(SHOW_OR_HIDE);
  await beat(1.6);
  for (const [card, cell] of [
    ['3D', 'A'],
    ['2C', 'B'],
  ] as const) {
    await board.click(board.card(card));
    await beat(0.35);
    await board.click(board.slot(cell));
    await beat(0.8);
  }
  // The three steps of a hint: its plan, its move, and the move played.
  for (const seconds of [2, 1.8, 1]) {
    await board.button(/^Hint/).click();
    await beat(seconds);
  }
  endBuild(folder);
  await expect(board.part('work')).toContainText('build', PATIENTLY);
  await beat(2);
  await board.button(/^Back to work/).click();
  await beat(1.2);
}
