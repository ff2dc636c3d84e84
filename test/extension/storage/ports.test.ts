// The editor's side of storage, over a stand-in for the little of its API that it uses.
import { posix } from 'node:path';
import { expect, it, vi } from 'vitest';
import { SYNC_KEYS } from '../../../src/extension/storage/syncKeys';
import { activateOn } from '../../../src/extension/vscode/activate';
import { storePorts } from '../../../src/extension/vscode/storage';
import { TestMemento } from '../doubles';

const editor = vi.hoisted(() => ({ env: { machineId: 'one' }, created: new Map(), files: new Set(), now: 1 }));

vi.mock('vscode', () => ({
  env: editor.env,
  Uri: { joinPath: ({ path }, name) => ({ path: posix.join(path, name) }) },
  commands: { registerCommand: vi.fn() },
  // Activation also registers with the window, which nothing here looks at.
  window: new Proxy({ showWarningMessage: async () => undefined }, { get: (own, name) => own[name] ?? vi.fn() }),
  workspace: {
    textDocuments: [],
    onDidOpenTextDocument: vi.fn(),
    fs: {
      stat: async ({ path }) => (editor.created.has(path) ? { ctime: editor.created.get(path) } : Promise.reject()),
      createDirectory: async ({ path }) => void editor.created.set(path, editor.now++),
      writeFile: async ({ path }) => void editor.files.add(posix.basename(path)),
      delete: async ({ path }) => void editor.files.delete(posix.basename(path)),
      readDirectory: async () => [...editor.files].map((name) => [name]),
    },
  },
}));

vi.mock('../../../src/extension/vscode/statusItems', () => ({
  StatusItems: class {
    showWaiting = vi.fn();
  },
}));
vi.mock('../../../src/extension/vscode/tabs', () => ({ VIEW_ID: '', VIEW_TYPE: '', boardTabs: () => [] }));

const portsAt = (path: string, globalState = new TestMemento({ profile: 'p' })) =>
  storePorts({ globalState, globalStorageUri: { path } }, `w${editor.now++}`, () => undefined);

it('a profile keeps its writer name, and a copy of it has another', async () => {
  const names = [(await portsAt('/a')).writer];
  expect((await portsAt('/a')).writer).toBe(names[0]);
  editor.created.set('/b/p', editor.created.get('/a/p'));
  names.push((await portsAt('/b')).writer);
  editor.env.machineId = 'other';
  names.push((await portsAt('/a')).writer);
  editor.created.clear();
  names.push((await portsAt('/a')).writer);
  expect(new Set(names).size).toBe(4);
});

it('ten copies of damaged data are kept, with the latest among them', async () => {
  const { trouble } = await portsAt('/a');
  for (let index = 0; index < 15; index++) await trouble.setAside('game', { index });
  await trouble.setAside('records', {});
  expect([editor.files.size, [...editor.files].at(-1)]).toEqual([10, expect.stringMatching(/^damaged-records-/)]);
});

it.each([
  [2, 0],
  [300, 1],
])('activation registers the sync keys, and with %d in use loads the game %d times', (used, loads) => {
  const values = Object.fromEntries(SYNC_KEYS.slice(0, used).map((key) => [key, {}]));
  const globalState = { ...new TestMemento(values), setKeysForSync: vi.fn() };
  const loadApp = vi.fn(() => new Promise(() => undefined));
  activateOn({ globalState, workspaceState: new TestMemento(), subscriptions: [] }, vi.fn(), loadApp);
  expect([globalState.setKeysForSync.mock.calls, loadApp.mock.calls.length]).toEqual([[[SYNC_KEYS]], loads]);
});
