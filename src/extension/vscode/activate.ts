// All that runs at start-up. The game itself is loaded by the first command.
import { type ExtensionContext, type TextDocument, commands, window, workspace } from 'vscode';
import { COMMANDS } from '../../commands';
import type { StartWorker } from '../analysis/messages';
import { haveSyncKeysPiledUp, registerSyncKeys } from '../storage/syncKeys';
import type { App } from './app';
import { StatusItems } from './statusItems';
import { VIEW_ID, VIEW_TYPE, boardTabs } from './tabs';

/** The editor calls the serializer of a restored tab well within this time. */
const RESTORING_MILLISECONDS = 3000;

export type LoadApp = () => Promise<typeof App>;

export function activateOn(context: ExtensionContext, startWorker: StartWorker, loadApp: LoadApp): void {
  const status = new StatusItems();
  let loading: Promise<App> | undefined;
  let loaded: App | undefined;
  // Once the app is loaded, a command runs synchronously, so that it stays in order with the board's messages.
  const withApp = <Value>(use: (app: App) => Value): Value | Promise<Value> => {
    loading ??= loadApp().then(async (app) => (loaded = await app.load(context, startWorker, status)));
    return loaded ? use(loaded) : loading.then(use);
  };
  const serveLanguage = ({ languageId }: TextDocument): void => void (languageId === 'freecell' && withApp(() => {}));

  context.subscriptions.push(
    status,
    ...COMMANDS.map((command) =>
      commands.registerCommand(`freecell.${command}`, (argument: unknown) =>
        withApp((app) => app.run(command, argument)),
      ),
    ),
    window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: async (panel, state: unknown) => withApp((app) => app.restore(panel, state)),
    }),
    window.registerWebviewViewProvider(
      VIEW_ID,
      { resolveWebviewView: async (view, { state }) => withApp((app) => app.resolve(view, state)) },
      { webviewOptions: { retainContextWhenHidden: true } },
    ),
    window.registerUriHandler({ handleUri: async (link) => withApp((app) => app.openLink(link)) }),
    workspace.onDidOpenTextDocument(serveLanguage),
  );
  registerSyncKeys(context.globalState);
  if (haveSyncKeysPiledUp(context.globalState)) void withApp(() => {});
  workspace.textDocuments.forEach(serveLanguage);
  status.showWaiting(waitingDeal(context));
  if (boardTabs().length > 0) watchForOrphan(context, () => void withApp((app) => app.replaceOrphan()));
}

/** Reads three fields of the stored game, which is far cheaper than loading it. */
function waitingDeal({ workspaceState }: ExtensionContext): string | undefined {
  const { touched, ending, deal } = workspaceState.get<Record<string, unknown> | null>('game') ?? {};
  return touched === true && !ending && typeof deal === 'string' && /^#?\w+$/.test(deal) ? deal : undefined;
}

/** After the extension host restarts, the old tab stays open but dead, and its serializer is never called. */
function watchForOrphan({ subscriptions }: ExtensionContext, replace: () => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const check = (): void => {
    if (timer !== undefined || !boardTabs().some(({ isActive }) => isActive)) return;
    timer = setTimeout(() => {
      timer = undefined;
      if (!boardTabs().some(({ isActive }) => isActive)) return;
      watcher.dispose();
      replace();
    }, RESTORING_MILLISECONDS);
  };
  const watcher = window.tabGroups.onDidChangeTabs(check);
  subscriptions.push(watcher);
  check();
}
