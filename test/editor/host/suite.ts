// Runs inside a real extension host, where the game is reached through its commands and the clipboard.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { Uri, commands, env, extensions, window, workspace } from 'vscode';
import { COMMANDS } from '../../../src/commands';
import { EXTENSION_ID } from '../../../tools/editor/extension';

const execute = (command: string, argument?: unknown) => commands.executeCommand(`freecell.${command}`, argument);
const gameTabs = () => window.tabGroups.all.flatMap(({ tabs }) => tabs).filter(({ label }) => label === 'FreeCell');

async function copied(command: string) {
  await execute(command);
  return env.clipboard.readText();
}

/** During the demo, Copy Game asks whose game is meant. Until that is answered, this runs the commands over and over. */
async function copiedGame(...answer: string[]) {
  let isDone = false;
  await env.clipboard.writeText('');
  const text = copied('copyGame').finally(() => (isDone = true));
  await eventually('the question is answered', async () => {
    for (const command of answer) await commands.executeCommand(`workbench.action.${command}`);
    return isDone;
  });
  return text;
}

async function eventually(what: string, holds: () => boolean | Promise<boolean>) {
  for (let tries = 0; !(await holds()); tries++) {
    assert.ok(tries < 300, `Gave up waiting until ${what}`);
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
      /^Moves:\s+[1-8]/m.test(await copiedGame('quickOpenSelectNext', 'acceptSelectedQuickOpenItem')),
    );
    await window.tabGroups.close(gameTabs());
    await eventually('the game is back', async () => (await copiedGame('closeQuickOpen')) === before);
    await execute('resumeGame');
    await eventually('the tab is open again', () => gameTabs().length === 1);
  });

  it('writes a toggle to the settings', async () => {
    await execute('toggleSound');
    await eventually('sound is on', () => workspace.getConfiguration('freecell').get('sound') === true);
  });
});
