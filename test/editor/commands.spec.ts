// The editor itself runs every command here, so each gets the arguments that its place really passes.
import { difference, partition } from 'es-toolkit';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json';
import words from '../../package.nls.json';
import type { Board } from '../../tools/editor/board';
import { holds } from '../whenClause';
import { DAILY, EFFECTS, leaveDemo, startDemo } from './effects';
import { demoSwitch, expect, test } from './fixtures';
import { chooseInMenu, chooseInMore, tabActions, viewActions } from './menus';
import { SHOW_OR_HIDE, code, expectNothingTypedInCode, fronts, openCode, writeInWorkspace } from './places';

const { commands, keybindings, menus, submenus, walkthroughs } = manifest.contributes;
const FILE = 'offered.freecell';
const SETTINGS = {
  'freecell.par': true,
  'freecell.demoDelay': 5,
  'freecell.keepGame': true,
  'freecell.saveDeals': true,
  'freecell.outlook': false,
  'freecell.legend': false,
};
const KEY_NAMES = {
  ctrl: 'Control',
  shift: 'Shift',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  up: 'ArrowUp',
  down: 'ArrowDown',
  8: 'Digit8',
};

const english = (key) => words[key.slice(1, -1)];
const titleOf = (id) => english(commands.find(({ command }) => command === id).title);
const keysOf = ({ key }) =>
  key
    .split('+')
    .map((part) => KEY_NAMES[part] ?? part)
    .join('+');

const inPalette = (context) =>
  commands.filter(({ command: id }) =>
    holds(menus.commandPalette.find(({ command }) => command === id)?.when, context),
  );

/** The commands of a menu and its submenus, each with the labels that lead to it. */
const inMenu = (menu, context, path = []) =>
  menus[menu]
    .filter(({ when }) => holds(when, context))
    .flatMap(({ command, submenu, group }) =>
      submenu
        ? inMenu(submenu, context, [...path, english(submenus.find(({ id }) => id === submenu).label)])
        : { command, labels: [...path, titleOf(command)], isButton: group.startsWith('navigation') },
    );

const choose = (actions, { labels, isButton }) =>
  isButton ? actions.getByRole('button', { name: labels[0] }).click() : chooseInMore(actions, ...labels);

/** Runs each offer in the order of EFFECTS. It must have its effect, and end with the keys on the board. */
async function tryAll(board: Board, place: string, offers, run) {
  const names = Object.keys(EFFECTS);
  const nameOf = ({ command }) => command.replace('freecell.', '');
  expect(offers.length).toBeGreaterThan(0);
  await board.press();
  for (const offer of offers.toSorted((one, other) => names.indexOf(nameOf(one)) - names.indexOf(nameOf(other))))
    await test.step(`${place}: ${offer.key ?? nameOf(offer)}`, async () => {
      await EFFECTS[nameOf(offer)](board, () => run(offer));
      await board.press();
      expect(await board.page.locator('.notification-list-item .codicon-error').count(), 'errors').toBe(0);
    });
  await expectNothingTypedInCode(board);
  await board.workbench.changeSettings(SETTINGS);
}

const isMove = ({ command }) => command.startsWith('freecell.moveTo');
const among = (offers, ...names) => offers.filter(({ command }) => names.includes(command.replace('freecell.', '')));

/** Deal 6 after one move, with deal 2 given up before it, beside an empty file. */
async function prepare(board: Board) {
  writeInWorkspace(board, FILE, 'Game: FreeCell\nDeal: #617\n');
  await board.deal(2);
  await board.type('1A');
  await board.deal(6, { giveUp: true });
  await board.type('1A');
  await expect(board.part('moves')).toHaveText('1');
  await board.workbench.changeSettings(SETTINGS);
  await openCode(board);
  await board.page.keyboard.press(SHOW_OR_HIDE);
}

test.afterEach(async ({ workbench, server }) => {
  await workbench.run('View: Close All Editors');
  await workbench.run('Notifications: Clear All Notifications');
  rmSync(join(server.profile.workspace('main'), FILE), { force: true });
});

test('in the tab, every command works from the menu and by its key, and leaves the keys on the board', async ({
  board,
}) => {
  const { page } = board;
  await prepare(board);
  const offers = inMenu('editor/title', { activeWebviewPanelId: 'freecell.board' }).filter((offer) => !isMove(offer));
  await tryAll(board, 'menu', offers, (offer) => choose(tabActions(page), offer));
  // The view has every command of the palette. These are one of each kind.
  const samples = among(inPalette({ 'freecell.open': true }), 'giveUp', 'playDealNumber', 'undo', 'copyBoard');
  await tryAll(board, 'palette', samples, ({ command }) => board.run(titleOf(command)));

  const boardKeys = keybindings.filter(({ args }) => !args || args === 'editor');
  const [demoKeys, playKeys] = partition(boardKeys, ({ when }) => when.includes('demoRunning'));
  const press = (binding) => board.press(keysOf(binding));
  await tryAll(board, 'key', playKeys, press);
  await startDemo(board);
  await tryAll(board, 'key, in the demo', demoKeys, press);
  await leaveDemo(board);
});

test('in the view, every command works from the palette or the menu, and leaves the keys on the board', async ({
  board,
  workbench,
}) => {
  const { page } = board;
  await prepare(board);
  await board.press();
  await chooseInMore(tabActions(page), 'Move to Panel or Side Bar');
  await fronts(board).toEqual(['Untitled-1']);
  const listed = inPalette({ 'freecell.open': true, 'freecell.inView': true }).filter((offer) => !isMove(offer));
  await tryAll(board, 'palette', listed, ({ command }) => board.run(titleOf(command)));

  const offers = inMenu('view/title', { view: 'freecell.view' }).filter((offer) => !isMove(offer));
  const unlisted = offers.filter(({ command }) => !listed.some((offer) => offer.command === command));
  const samples = among(offers, 'giveUp', 'playDealNumber', 'saveGame', 'undo', 'copyBoard', 'showOrHide');
  await tryAll(board, 'menu', [...unlisted, ...samples], (offer) => choose(viewActions(page), offer));
  await chooseInMore(viewActions(page), 'Move to Editor Tab');
  await fronts(board).toEqual(['Untitled-1', 'FreeCell']);
  await board.press();
  // The view has left the panel to a terminal.
  await workbench.run('Terminal: Kill All Terminals');
});

test("a game's file offers its commands", async ({ board, workbench }) => {
  const { page } = board;
  const places = Object.keys(menus).filter((menu) => !submenus.some(({ id }) => id === menu));
  expect(places, 'Each place needs a test').toEqual([
    'commandPalette',
    'editor/title',
    'view/title',
    'explorer/context',
  ]);
  writeInWorkspace(board, FILE, 'Game: FreeCell\nDeal: #617\n');
  await workbench.run('Refresh Explorer');
  const treeItem = page.getByRole('treeitem', { name: FILE });
  await treeItem.dblclick();
  await code(board).waitFor();
  const inFile = { resourceLangId: 'freecell' };
  const [fileButton, ...otherButtons] = inMenu('editor/title', inFile);
  const [fileCommand, ...otherCommands] = difference(inPalette(inFile), inPalette({}));
  const [explorerItem, ...otherItems] = menus['explorer/context'];
  expect([...otherButtons, ...otherCommands, ...otherItems]).toEqual([]);
  for (const run of [() => choose(tabActions(page), fileButton), () => board.run(titleOf(fileCommand.command))]) {
    await page.locator('.monaco-editor .view-lines').click();
    await run();
    await expect(board.part('deal')).toHaveText('#617');
    await board.run('Resume Game');
    await expect(board.part('deal')).toHaveText('#1');
    await board.press();
  }
  await treeItem.click({ button: 'right' });
  await chooseInMenu(page, titleOf(explorerItem.command));
  await expect(board.part('deal')).toHaveText('#617');
});

test("the walkthrough's pages show, and its buttons work when pressed in order", async ({ board, workbench }) => {
  const { page } = board;
  const [{ title, steps }] = walkthroughs;
  const shown = (selector) => () => board.webview.locator(selector).waitFor();
  const outcomes = {
    learn: shown('[data-testid=exercise]'),
    play: () => expect(board.part('deal')).toHaveText(/^R/),
    click: () => workbench.pick('Pick the card up'),
    demo: () => expect(demoSwitch(board)).toHaveAccessibleName(/^Stop/),
    par: shown('dialog[aria-label=Instructions]'),
    async hint() {
      await expect(demoSwitch(board)).toHaveAccessibleName(/^Start/);
      await expect(board.webview.locator('dialog')).toHaveCount(0);
      await expect(board.part('message')).toContainText('Find the move');
    },
    daily: shown(DAILY),
    beside: () => board.press(),
  };
  await workbench.changeSettings({ 'freecell.par': true });
  await workbench.run('View: Close All Editors');
  await workbench.run('View: Close Primary Side Bar');
  await workbench.run('Welcome: Open Walkthrough...');
  await workbench.pick(english(title));
  await page.locator('.getting-started-step').first().waitFor();
  for (const { id, description, media } of steps)
    await test.step(id, async () => {
      const step = page.locator(`.getting-started-step[data-step-id$="#${id}"]`);
      // A click on a walkthrough's tab that is already in front makes the editor leave the walkthrough.
      if (!(await step.isVisible())) await workbench.tabs.filter({ hasText: /Welcome|Walkthrough/ }).click();
      await step.locator('.step-title').click();
      const heading = /^# (.+)/.exec(readFileSync(media.markdown, 'utf8'))[1];
      await expect(workbench.webview.getByRole('heading', { name: heading })).toBeVisible();
      await step.getByRole('button', { name: /\[(.+)\]/.exec(english(description))[1], exact: true }).click();
      await outcomes[id]();
    });
  await workbench.run('Explorer: Focus on Folders View');
});
