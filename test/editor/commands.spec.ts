// The editor itself runs every command here, so each gets the arguments that its place really passes.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json';
import words from '../../package.nls.json';
import type { Board } from '../../tools/editor/board';
import { holds } from '../whenClause';
import { DAILY, EFFECTS, SHOW_OR_HIDE, leaveDemo, startDemo } from './effects';
import { demoSwitch, expect, test } from './fixtures';
import { chooseInMenu, chooseInMore, moveView, tabActions, viewActions } from './menus';

const { commands, keybindings, menus, submenus, walkthroughs } = manifest.contributes;
const SETTINGS = { 'freecell.par': true, 'freecell.demoDelay': 5 };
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

/** Runs each offer in the order of EFFECTS, and checks its effect. */
async function tryAll(board: Board, place: string, offers, run, prepare = () => board.press()) {
  const names = Object.keys(EFFECTS);
  const nameOf = ({ command }) => command.replace('freecell.', '');
  expect(offers.length).toBeGreaterThan(0);
  for (const offer of offers.toSorted((one, other) => names.indexOf(nameOf(one)) - names.indexOf(nameOf(other))))
    await test.step(`${place}: ${offer.key ?? nameOf(offer)}`, async () => {
      await prepare();
      await EFFECTS[nameOf(offer)](board, () => run(offer));
      expect(await board.page.locator('.notification-list-item .codicon-error').count(), 'errors').toBe(0);
    });
}

test('every command works from every place that offers it', async ({ board, workbench, server }) => {
  const { page } = board;
  const file = join(server.profile.workspace('main'), 'offered.freecell');
  const resetSettings = () =>
    workbench.changeSettings({
      ...SETTINGS,
      'freecell.keepGame': true,
      'freecell.saveDeals': true,
      'freecell.outlook': true,
      'freecell.legend': false,
    });
  const places = Object.keys(menus).filter((menu) => !submenus.some(({ id }) => id === menu));
  expect(places, 'Each place needs its part below').toEqual([
    'commandPalette',
    'editor/title',
    'view/title',
    'explorer/context',
  ]);

  writeFileSync(file, 'Game: FreeCell\nDeal: #617\n');
  await board.deal(2);
  await board.type('1A');
  await board.deal(6, { giveUp: true });
  await board.type('1A');
  await resetSettings();

  const duringGame = inPalette({ 'freecell.open': true });
  const runByTitle = ({ command }) => board.run(titleOf(command));
  await tryAll(board, 'palette', duringGame, runByTitle);
  const whileClosed = inPalette({}).filter((offer) => !duringGame.includes(offer));
  await tryAll(board, 'palette, with the game closed', whileClosed, runByTitle, async () => {
    if (await workbench.tabs.count()) await workbench.run('View: Close All Editors');
    // The editor has the context key before this, and an open palette would not notice it.
    await workbench.statusBarItems.getByText('FreeCell #6').waitFor();
  });

  await workbench.run('Refresh Explorer');
  const treeItem = page.getByRole('treeitem', { name: 'offered.freecell' });
  await treeItem.dblclick();
  await page.locator('.monaco-editor.focused').waitFor();
  const inFile = { resourceLangId: 'freecell', 'freecell.open': true };
  const [fileButton, ...otherButtons] = inMenu('editor/title', inFile);
  const [fileCommand, ...otherCommands] = inPalette(inFile).filter((offer) => !duringGame.includes(offer));
  const [explorerItem, ...otherItems] = menus['explorer/context'];
  expect([...otherButtons, ...otherCommands, ...otherItems]).toEqual([]);
  for (const run of [() => choose(tabActions(page), fileButton), () => runByTitle(fileCommand)]) {
    await page.locator('.monaco-editor .view-lines').click();
    await run();
    await expect(board.part('deal')).toHaveText('#617');
    await board.run('Resume Game');
    await expect(board.part('deal')).toHaveText('#6');
  }
  await EFFECTS.newGame(board, async () => {
    await treeItem.click({ button: 'right' });
    await chooseInMenu(page, titleOf(explorerItem.command));
  });
  await board.run('Resume Game');

  const boardKeys = keybindings.filter(({ args }) => !args || args === 'editor');
  const isForDemo = ({ when }) => when.includes('demoRunning');
  const press = (binding) => board.press(keysOf(binding));
  await tryAll(
    board,
    'key',
    boardKeys.filter((binding) => !isForDemo(binding)),
    press,
  );
  await startDemo(board);
  await tryAll(board, 'key, in the demo', boardKeys.filter(isForDemo), press);
  await leaveDemo(board);

  /** Where each key of Show or Hide is pressed, by the argument that it passes. */
  const pressedIn = {
    sideBar: ['Explorer: Focus on Folders View', '.part.sidebar'],
    panel: ['Problems: Focus on Problems View', '.part.panel'],
    terminal: ['Terminal: Create New Terminal', '.terminal-wrapper'],
  };
  const viewIn = {
    viewInSideBar: ['Primary Side Bar', '.part.sidebar'],
    viewInSecondarySideBar: ['Secondary Side Bar', '.part.auxiliarybar'],
    viewInPanel: ['Panel', '.part.panel'],
  };
  expect(new Set(keybindings.flatMap(({ args }) => args ?? []))).toEqual(
    new Set(['editor', ...Object.keys({ ...pressedIn, ...viewIn })]),
  );
  for (const [command, part] of Object.values(pressedIn)) {
    await workbench.run(command);
    await page.locator(`${part}:focus-within`).waitFor();
    await page.keyboard.press(SHOW_OR_HIDE);
    await board.press(SHOW_OR_HIDE);
    await expect(page.locator('iframe.webview:visible')).toHaveCount(0);
    await page.locator(`${part}:focus-within`).waitFor();
  }
  await workbench.run('Terminal: Kill All Terminals');
  await board.run('Resume Game');

  for (const [menu, context, actions, move, tabsAfter] of [
    ['editor/title', { activeWebviewPanelId: 'freecell.board' }, tabActions(page), 'freecell.moveToView', 1],
    ['view/title', { view: 'freecell.view' }, viewActions(page), 'freecell.moveToTab', 2],
  ]) {
    const offers = inMenu(menu, context);
    await resetSettings();
    await tryAll(
      board,
      menu,
      offers.filter(({ command }) => command !== move),
      (offer) => choose(actions, offer),
      // When a prompt from a view's menu is dismissed, the editor gives the focus back to that menu's button.
      menu === 'view/title' ? () => board.webview.locator('#table').focus() : undefined,
    );
    if (menu === 'view/title')
      for (const [place, part] of Object.values(viewIn)) {
        await moveView(board, place);
        await board.press(SHOW_OR_HIDE);
        await expect(page.locator(part)).toBeHidden();
        await page.keyboard.press(SHOW_OR_HIDE);
        await expect(page.locator(part)).toBeVisible();
      }
    await choose(
      actions,
      offers.find(({ command }) => command === move),
    );
    await expect(workbench.tabs).toHaveCount(tabsAfter);
    await board.press();
    await expect(board.part('moves')).toHaveText('1');
  }
  // The view has left the panel to a terminal.
  await workbench.run('Terminal: Kill All Terminals');
  await workbench.run('Explorer: Focus on Folders View');
  await workbench.run('View: Close All Editors');
  await workbench.run('Notifications: Clear All Notifications');
  rmSync(file);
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
  await workbench.run('View: Close All Editors');
  await workbench.run('Explorer: Focus on Folders View');
});
