// Starts the built extension, as the editor's web extension host does.
import { Uri } from './files';
import { manifest } from './manifest';
import { Panel } from './panel';
import { Memento, stores } from './stores';
import { registered, vscodeModule } from './vscode';
import { TrackedWorker, trackedTimers } from './work';

interface Serializer {
  deserializeWebviewPanel(panel: Panel, state: unknown): Promise<void>;
}

export async function activate(): Promise<void> {
  const vscode = vscodeModule(await translations());
  const module = { exports: {} as { activate(context: object): unknown } };
  const scope = { module, require: () => vscode, Worker: TrackedWorker, ...trackedTimers };
  const source = await (await fetch(`extension/${manifest.browser}`)).text();
  new Function(...Object.keys(scope), source)(...Object.values(scope));
  await module.exports.activate({
    subscriptions: [],
    extension: { id: `${manifest.publisher}.${manifest.name}`, packageJSON: manifest },
    extensionMode: 1,
    extensionUri: Uri.parse(`${location.origin}/extension`),
    globalStorageUri: Uri.file('/storage'),
    globalState: new Memento(stores.globalState),
    workspaceState: new Memento(stores.workspaceState),
  });
}

/** Hands the extension the tab that was open before a reload. */
export async function restoreTab(): Promise<void> {
  const { tab } = stores;
  const [, serializer] = registered.get('registerWebviewPanelSerializer') as [string, Serializer];
  if (tab) await serializer.deserializeWebviewPanel(new Panel(tab.viewType), tab.state);
}

async function translations(): Promise<object | undefined> {
  if (stores.language === 'en') return undefined;
  return (await fetch(`extension/${manifest.l10n}/bundle.l10n.${stores.language}.json`)).json();
}
