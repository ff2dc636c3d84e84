import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import manifest from '../../package.json';
import words from '../../package.nls.json';
import { COMMANDS } from '../../src/commands';
import { holds } from '../whenClause';

const { commands, keybindings, menus, walkthroughs } = manifest.contributes;
const ids = commands.map(({ command }) => command);
const inPalette = (context) =>
  ids.filter((id) => holds(menus.commandPalette.find(({ command }) => command === id)?.when, context));
const rows = (menu, context) => menus[menu].filter(({ when }) => holds(when, context));
const inMenu = (menu, context) =>
  rows(menu, context).flatMap(({ command, submenu }) => command ?? inMenu(submenu, context));

it('contributes exactly the commands that it registers', () => {
  expect(ids).toEqual(COMMANDS.map((command) => `freecell.${command}`));
});

it('lists every command in the palette during a game, but for a duplicate and the small steps', () => {
  const listed = inPalette({ 'freecell.open': true, resourceLangId: 'freecell' });
  const steps = /Colour|CardBack|Pitch|DemoDelay/;
  expect(ids.filter((id) => !listed.includes(id) && !steps.test(id))).toEqual([
    'freecell.moveToTab',
    'freecell.switchGame',
  ]);
  expect(listed.filter((id) => steps.test(id))).toEqual([]);
});

it('says in the title of each command that gives help that the game becomes assisted', () => {
  for (const command of ['toggleDemo', 'hint', 'backToWinnable', 'reviewGame', 'learnFromMistakes']) {
    expect(words[`command.${command}`]).toMatch(/Becomes Assisted\)$/);
    // A button of the title bar shows no words.
    expect(commands.find((each) => each.command === `freecell.${command}`).icon).toBeUndefined();
  }
});

it.each([
  ['editor/title', { activeWebviewPanelId: 'freecell.board' }, 'freecell.moveToTab'],
  ['view/title', { view: 'freecell.view' }, 'freecell.moveToView'],
])('reaches every command from a short %s menu', (menu, context, needless) => {
  const offered = inMenu(menu, context);
  // Switch Game is another name for Choose What to Play, and Show on the Board belongs to a file.
  expect(ids.filter((id) => !offered.includes(id))).toEqual([needless, 'freecell.switchGame', 'freecell.showOnBoard']);
  expect(rows(menu, context).filter(({ group }) => !group.startsWith('navigation')).length).toBeLessThanOrEqual(12);
});

it('binds every key but that of Show or Hide to the focused board only', () => {
  const inTab = { activeWebviewPanelId: 'freecell.board', 'freecell.boardFocused': true };
  const inView = { 'freecell.boardFocused': true, 'freecell.viewFocused': true };
  for (const { when } of keybindings.filter(({ command }) => command !== 'freecell.showOrHide')) {
    const isBound = (context) => holds(when, { 'freecell.demoRunning': true, ...context });
    expect([inTab, inView].map(isBound)).toEqual([true, true]);
    const elsewhere = [
      { activeWebviewPanelId: 'freecell.board' },
      { 'freecell.boardFocused': true },
      { ...inTab, inputFocus: true },
      { ...inView, inputFocus: true },
    ];
    expect(elsewhere.filter(isBound)).toEqual([]);
  }
});

it.each([
  [{}, 'editor'],
  [{ sideBarFocus: true }, 'sideBar'],
  [{ auxiliaryBarFocus: true }, 'secondarySideBar'],
  [{ panelFocus: true }, 'panel'],
  [{ panelFocus: true, terminalFocus: true }, 'terminal'],
  [{ sideBarFocus: true, terminalFocus: true }, 'terminal'],
  [{ 'freecell.viewFocused': true, activePanel: 'workbench.view.extension.freecell' }, 'viewInPanel'],
  [{ activePanel: 'workbench.view.extension.freecell' }, 'editor'],
])('has a key for Show or Hide in %j, which passes %s', (context, from) => {
  const bound = keybindings.filter(({ command, when }) => command === 'freecell.showOrHide' && holds(when, context));
  // The last one wins.
  expect(bound.at(-1).args).toBe(from);
});

it('takes every text from package.nls.json, and uses all of them', () => {
  const keys = [...JSON.stringify(manifest).matchAll(/"%([\w.]+)%"/g)].map(([, key]) => key);
  expect(keys.sort()).toEqual(Object.keys(words).sort());
  const sentences = JSON.stringify(manifest.contributes).match(/"[A-Z][a-z][^"]*"/g);
  expect(new Set(sentences)).toEqual(new Set(['"FreeCell"']));
});

it('says "free cell" and "review"', () => {
  const pages = walkthroughs[0].steps.map(({ media }) => readFileSync(media.markdown, 'utf8'));
  for (const text of [...Object.values(words), ...pages, readFileSync(manifest.vsce.readmePath, 'utf8')])
    expect(text).not.toMatch(/depot|study/i);
});

it('is typed against the oldest editor that it claims', () => {
  expect(manifest.engines.vscode).toBe(`^${manifest.devDependencies['@types/vscode']}`);
});
