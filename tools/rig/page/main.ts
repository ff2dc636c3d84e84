// The rig's page. Tests reach it through `window.rig`.
import { IS_LIVE, clipboard } from './clipboard';
import { editorCommands, pressKey, runCommand } from './commands';
import { emitterOf } from './events';
import { activate, restoreTab } from './extension';
import { Uri } from './files';
import { commandsByTitle } from './manifest';
import { showPalette } from './palette';
import { Panel, setTheme } from './panel';
import { changeSettings } from './settings';
import { stores } from './stores';
import { logged, registered } from './vscode';
import { delivered, holdMessages, send, settled } from './work';

const rig = {
  stores,
  logged,
  editorCommands,
  clipboard,
  started: start(),
  delivered,
  settled,
  holdMessages,
  changeSettings,
  setTheme,
  panel: () => Panel.open,
  attach: (board: Window) => Panel.open!.attach(board),
  fire: (event: string, value: unknown) => emitterOf(event).fire(value),
  openLink(link: string) {
    const [handler] = registered.get('registerUriHandler') as [{ handleUri(uri: Uri): unknown }];
    handler.handleUri(Uri.parse(link));
  },
  /** By its title, or its id without the prefix. */
  async run(command: string, ...args: unknown[]) {
    const id = (await commandsByTitle()).get(command) ?? `freecell.${command}`;
    send(() => runCommand(id, ...args));
  },
};
export type Rig = typeof rig;
Object.assign(window, { rig });

async function start(): Promise<void> {
  setTheme(stores.theme);
  await activate();
  await restoreTab();
  if (IS_LIVE && !Panel.open) runCommand('freecell.resumeGame');
}

window.addEventListener('keydown', (event) => {
  if (document.querySelector('dialog')) return;
  if (event.key !== 'F1') return pressKey(event);
  event.preventDefault();
  void showPalette();
});
if (IS_LIVE) new EventSource('changes').onmessage = () => location.reload();
