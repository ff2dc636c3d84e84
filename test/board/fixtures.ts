import { expect, test as base } from '@playwright/test';
import { RigBoard, withFullNames } from '../../tools/rig/board';
import type { Stores } from '../../tools/rig/page/stores';
import { type RigServer, startRigServer } from '../../tools/rig/server';

export { expect };

/** Par takes a second a deal and a card's flight a third of one, so a test that is about them turns them on. */
const QUICK_SETTINGS = { autoplay: 'off', startupShow: false, animation: 'off', par: false };

interface TestFixtures {
  /** For `test.use`: settings over the quick ones. Undefined gives the product's default. */
  settings: Record<string, unknown>;
  /** For `test.use`: what the editor holds before the extension starts, such as `globalState`. */
  stored: Partial<Stores>;
  /** A new profile, with the game closed. */
  closedBoard: RigBoard;
  /** A new profile, with deal 1 on the table. */
  board: RigBoard;
}

export const test = base.extend<TestFixtures, { rigServer: RigServer }>({
  rigServer: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const server = await startRigServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  settings: [{}, { option: true }],
  stored: [{}, { option: true }],

  closedBoard: async ({ page, rigServer, settings, stored }, use) => {
    const errors: string[] = [];
    page.on('pageerror', ({ stack, message }) => errors.push(stack ?? message));
    const stores = { ...stored, settings: { ...withFullNames(QUICK_SETTINGS), ...withFullNames(settings) } };
    const board = await RigBoard.open(page, rigServer.url, stores);
    await use(board);
    expect([...errors, ...(await board.logged())], 'Nothing should be thrown or logged').toEqual([]);
  },

  board: async ({ closedBoard }, use) => {
    await closedBoard.deal(1);
    await use(closedBoard);
  },
});
