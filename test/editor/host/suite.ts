// Runs inside a real extension host, where the game is reached through its commands and the clipboard.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { type QuickPickItem, Uri, commands, env, extensions, window, workspace } from 'vscode';
import { COMMANDS } from '../../../src/commands';
import { EXTENSION_ID } from '../../../tools/editor/extension';

const execute = (command: string, argument?: unknown) => commands.executeCommand(`freecell.${command}`, argument);
const gameTabs = () => window.tabGroups.all.flatMap(({ tabs }) => tabs).filter(({ label }) => label === 'FreeCell');

async function copied(command: string) {
  await env.clipboard.writeText('');
  await execute(command);
  return env.clipboard.readText();
}

/** Nothing tells an extension host when a quick-pick is on show, so this answers in its place. */
async function choosing<Value>(wanted: string | undefined, action: () => Promise<Value>) {
  const { showQuickPick } = window;
  const answer = async (items: QuickPickItem[]) => items.find(({ label }) => label === wanted);
  Object.assign(window, { showQuickPick: answer });
  return action().finally(() => Object.assign(window, { showQuickPick }));
}

async function eventually(what: string, holds: () => boolean | Promise<boolean>) {
  // It gives up before Mocha does, so that a failure names what it waited for.
  const deadline = Date.now() + 30_000;
  while (!(await holds())) {
    assert.ok(Date.now() < deadline, `Gave up waiting until ${what}`);
    await setTimeout(100);
  }
}

describe('the extension', () => {
  it('activates by itself, registers every command and opens nothing', async () => {
    await eventually('it is active', () => extensions.getExtension(EXTENSION_ID)!.isActive);
    const registered = (await commands.getCommands()).filter((id) => /^freecell\.\w+$/.test(id));
    assert.deepEqual(registered.sort(), COMMANDS.map((command) => `freecell.${command}`).sort());
    assert.equal(gameTabs().length, 0);
  });

  it('deals a numbered game into one tab', async () => {
    await Promise.all([execute('newGame'), execute('newGame')]);
    await execute('playDealNumber', 1);
    await eventually('one tab is open', () => gameTabs().length === 1);
    assert.match(await copied('copyBoard'), /JD KD 2S 4C 3S 6D 6S/);
  });

  it('opens a saved file, and undoes and redoes its moves', async () => {
    const file = Uri.joinPath(workspace.workspaceFolders![0]!.uri, 'game.freecell');
    await workspace.fs.writeFile(file, new TextEncoder().encode("Game: Baker's Game\nDeal: 1\nMoves: 1a 2b"));
    await execute('openGame', file);
    await execute('undo');
    assert.match(await copied('copyGame'), /Baker's Game[^]*\n1a\s+\{then 2b\}\s*$/);
    await execute('redo');
    assert.match(await copied('copyGame'), /\n1a 2b\s*$/);
  });

  it('plays the demo from a worker, and keeps the game when the tab closes', async () => {
    await execute('playDealNumber', '#617');
    const before = await copied('copyGame');
    await execute('toggleDemo');
    await eventually('the demo moves', async () =>
      /^Moves:\s+[1-8]/m.test(await choosing("The demo's game", () => copied('copyGame'))),
    );
    await window.tabGroups.close(gameTabs());
    await eventually('the game is back', async () => (await choosing(undefined, () => copied('copyGame'))) === before);
    await execute('resumeGame');
    await eventually('the tab is open again', () => gameTabs().length === 1);
  });

  it('writes a toggle to the settings', async () => {
    await execute('toggleSound');
    await eventually('sound is on', () => workspace.getConfiguration('freecell').get('sound') === true);
  });
});
