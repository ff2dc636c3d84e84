import { expect, test as base, type BrowserContext } from '@playwright/test';
import { isDeepStrictEqual } from 'node:util';
import { Board } from '../../tools/editor/board';
import { VIEWPORT } from '../../tools/editor/browser';
import { startTestServer, type TestServer, type TestServerOptions } from '../../tools/editor/testServer';
import { Workbench } from '../../tools/editor/workbench';

export { expect };

interface FreshWindowOptions {
  /** A folder's name, or null for an empty window. */
  folder?: string | null;
  /** Gives the window a server of its own, such as `{ webHost: true }`. */
  server?: TestServerOptions;
}

interface TestFixtures {
  /** The shared window on a new deal 1, with the settings that its server started with. */
  board: Board;
  /** Opens a window with nothing stored, which closes when the test ends. */
  freshWindow(options?: FreshWindowOptions): Promise<Workbench>;
}

interface WorkerFixtures {
  server: TestServer;
  /** One window for all tests, as a window is slow to start. A test finds it as the last one left it. */
  workbench: Workbench;
}

/** What is slow, and is tested in the rig, is off. */
export const TEST_SETTINGS = {
  'freecell.autoplay': 'off',
  'freecell.startupShow': false,
  'freecell.animation': 'off',
  'freecell.par': false,
};

/** code-server reads keybindings only as a window opens, so the player's own key is there from the start. */
const OWN_KEY = { key: 'shift+b', command: 'freecell.nextBorderColour' };

export const demoSwitch = ({ workbench }: Board) => workbench.page.getByRole('button', { name: /FreeCell.*demo/ });

/** The server would otherwise compress the whole editor for each window. */
const CONTEXT = { viewport: VIEWPORT, extraHTTPHeaders: { 'accept-encoding': 'identity' } };

const shared = { scope: 'worker', timeout: 180_000 } as const;

export const test = base.extend<TestFixtures, WorkerFixtures>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const server = await startTestServer({ isBare: true, settings: TEST_SETTINGS, keybindings: [OWN_KEY] });
      await use(server);
      await server.stop();
    },
    shared,
  ],

  workbench: [
    async ({ browser, server }, use) => {
      const context = await browser.newContext(CONTEXT);
      await use(await Workbench.open(context, server));
      await context.close();
    },
    shared,
  ],

  board: async ({ workbench }, use) => {
    const board = new Board(workbench);
    const settings = await workbench.readSettings();
    // The last test may have left the pointer on a button, whose tooltip would cover the board.
    await workbench.page.mouse.move(0, VIEWPORT.height / 2);
    // The last test may have left a game under way.
    await board.deal(1, { giveUp: 'ifAsked' });
    await use(board);
    expect(await workbench.dialog.allInnerTexts(), 'No dialog should be left open').toEqual([]);
    await workbench.page.setViewportSize(VIEWPORT);
    if (!isDeepStrictEqual(settings, await workbench.readSettings())) await workbench.resetSettings();
  },

  freshWindow: async ({ browser, server }, use) => {
    const contexts: BrowserContext[] = [];
    const ownServers: TestServer[] = [];
    await use(async (options = {}) => {
      const ownServer = options.server && (await startTestServer({ isBare: true, ...options.server }));
      if (ownServer) ownServers.push(ownServer);
      const context = await browser.newContext(CONTEXT);
      contexts.push(context);
      return Workbench.open(context, ownServer ?? server, options.folder);
    });
    for (const context of contexts) await context.close();
    for (const ownServer of ownServers) await ownServer.stop();
  },
});
