// All that runs at start-up. The game itself is loaded by the first command.
import { type ExtensionContext, commands, window } from 'vscode';
import { COMMANDS } from '../../commands';
import type { StartWorker } from '../solver/messages';
import type { App } from './app';
import { StatusItem } from './statusItem';
import { VIEW_TYPE } from './viewType';

export interface Platform {
  readonly startWorker: StartWorker;
  readonly opensAtOnce: boolean;
}

let loading: Promise<App> | undefined;

export function activateOn(context: ExtensionContext, { startWorker, opensAtOnce }: Platform): void {
  const status = new StatusItem();
  const app = (): Promise<App> =>
    (loading ??= import('./app').then(({ App }) => new App(context, startWorker, status)));
  context.subscriptions.push(
    status,
    ...COMMANDS.map((command) =>
      commands.registerCommand(`freecell.${command}`, async (argument: unknown) =>
        (await app()).run(command, argument),
      ),
    ),
    window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: async (panel) => (await app()).restore(panel),
    }),
  );
  if (opensAtOnce) void commands.executeCommand('freecell.resumeGame');
}

export async function deactivate(): Promise<void> {
  await (await loading)?.shutDown();
}
