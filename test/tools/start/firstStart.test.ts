import { setImmediate } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.unstubAllEnvs());

/** Loads a window of a stand-in editor, and returns what the extension did in it. */
async function load(stored, { start, session = 'session', hasTab = false, answer }) {
  const done = [];
  vi.resetModules();
  vi.stubEnv('FREECELL_START', start);
  vi.doMock('../../../src/extension/vscode/tabs', () => ({ boardTabs: () => (hasTab ? [{}] : []) }));
  vi.doMock('vscode', () => ({
    l10n: { t: (message) => message },
    env: { sessionId: session },
    commands: { executeCommand: async (...parts) => done.push(parts.join(' ')) },
    window: { showInformationMessage: async () => (done.push('offer'), answer) },
  }));
  const { openOnFirstStart } = await import('../../../src/extension/vscode/firstStart');
  const workspaceState = { get: (key) => stored.get(key), update: async (key, value) => stored.set(key, value) };
  openOnFirstStart({ workspaceState, extension: { id: 'the.game' } });
  await setImmediate();
  return done;
}

test('the game opens once for each npm start, and the tour is offered once', async () => {
  const stored = new Map();
  expect(await load(stored, { start: 'first' })).toEqual([
    'freecell.resumeGame',
    'welcome.markStepIncomplete the.game#getStarted#play',
    'offer',
  ]);
  expect(await load(stored, { start: 'first', session: 'reloaded' })).toEqual([]);
  expect(await load(stored, { start: 'second' })).toEqual(['freecell.resumeGame']);
  expect(await load(stored, { start: 'third', hasTab: true })).toEqual([]);
});

test('each F5 opens the game', async () => {
  const stored = new Map();
  await load(stored, { session: 'first' });
  expect(await load(stored, { session: 'second' })).toEqual(['freecell.resumeGame']);
});

test('the offer leads to the walkthrough, with room for its pages', async () => {
  const done = await load(new Map(), { answer: 'Get Started' });
  expect(done.slice(-2)).toEqual([
    'workbench.action.closeSidebar',
    'workbench.action.openWalkthrough the.game#getStarted',
  ]);
});
