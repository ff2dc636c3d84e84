// The `vscode` module, as far as a game on the board needs it. Text editors, views and menus are the real editor's job.
import { config, type l10nJsonFormat, t } from '@vscode/l10n';
import { clipboard } from './clipboard';
import { executeCommand, registerCommand } from './commands';
import { Disposable, EventEmitter, emitterOf } from './events';
import { FileSystemError, FileType, Uri, fs } from './files';
import { notify, withProgress } from './notifications';
import { Panel } from './panel';
import { QuickPick, QuickPickItemKind, showInputBox, showQuickPick } from './pickers';
import { getConfiguration } from './settings';
import { stores } from './stores';

const FOLDER = Uri.file('/workspace');
const nothing = (): void => undefined;

/** The arguments of each `register…` call, by its name. */
export const registered = new Map<string, unknown[]>();
/** What the extension has written to its output channel as an error. */
export const logged: string[] = [];

/** Gives a namespace all of its events and `register…` functions, besides the members that are spelled out. */
function namespace(name: string, members: Record<string, unknown> = {}): object {
  return new Proxy(members, {
    get(_, key: string) {
      if (key in members) return members[key];
      if (/^on(Did|Will)/.test(key)) return emitterOf(`${name}.${key}`).event;
      if (!key.startsWith('register')) return undefined;
      return (...args: unknown[]) => registered.set(key, args) && new Disposable();
    },
  });
}

async function askForFile({ defaultUri }: { defaultUri?: Uri } = {}): Promise<Uri | undefined> {
  const path = await showInputBox({ prompt: 'Path', value: defaultUri?.path });
  return path ? Uri.file(path) : undefined;
}

export function vscodeModule(bundle: object | undefined): object {
  const group = { tabs: [], viewColumn: 1, isActive: true };
  const translate = (message: string, values: Record<string, string> = {}): string => {
    config({ contents: (bundle ?? {}) as l10nJsonFormat });
    return t(message, values);
  };
  const log = (line: unknown): void => void logged.push(String(line));
  return {
    version: '1.114.0',
    Disposable,
    EventEmitter,
    FileSystemError,
    FileType,
    QuickPickItemKind,
    Uri,
    ConfigurationTarget: { Global: 1, Workspace: 2 },
    ExtensionMode: { Production: 1, Development: 2, Test: 3 },
    ProgressLocation: { Window: 10, Notification: 15 },
    StatusBarAlignment: { Left: 1, Right: 2 },
    UIKind: { Desktop: 1, Web: 2 },
    ViewColumn: { Active: -1, Beside: -2, One: 1, Two: 2 },
    TabInputWebview: Object,
    ThemeIcon: Object,
    commands: { executeCommand, registerCommand },
    env: {
      appName: 'the rig',
      uriScheme: 'vscode',
      uiKind: 1,
      language: stores.language,
      clipboard,
      asExternalUri: async (uri: Uri) => uri,
    },
    l10n: { bundle, t: translate },
    languages: namespace('languages', {
      createDiagnosticCollection: () => ({ set: nothing, delete: nothing, dispose: nothing }),
    }),
    tasks: namespace('tasks', { taskExecutions: [] }),
    workspace: namespace('workspace', { fs, getConfiguration, textDocuments: [], workspaceFolders: [{ uri: FOLDER }] }),
    window: namespace('window', {
      state: { focused: true },
      terminals: [],
      visibleTextEditors: [],
      tabGroups: namespace('window.tabGroups', { all: [group], activeTabGroup: group, close: async () => true }),
      createWebviewPanel: (viewType: string) => new Panel(viewType),
      createStatusBarItem: () => ({ show: nothing, hide: nothing, dispose: nothing }),
      createOutputChannel: () => ({ error: log, warn: log, info: nothing, dispose: nothing }),
      createQuickPick: () => new QuickPick(),
      showQuickPick,
      showInputBox,
      showSaveDialog: askForFile,
      showOpenDialog: () => askForFile().then((file) => file && [file]),
      showInformationMessage: notify,
      showWarningMessage: notify,
      showErrorMessage: notify,
      withProgress,
    }),
  };
}
