import { defineConfig } from 'vitest/config';
import { buildKernel } from './tools/solve/buildKernel.mjs';

await buildKernel();

/** These replace modules, so each needs a process of its own. The others share one, and compile the engine once. */
const MOCKING = ['test/extension/storage/ports.test.ts', 'test/tools/start/firstStart.test.ts'];

export default defineConfig({
  test: {
    setupFiles: ['test/seed.ts'],
    testTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'shared', include: ['test/**/*.test.ts'], exclude: MOCKING, isolate: false } },
      { extends: true, test: { name: 'mocking', include: MOCKING } },
    ],
  },
});
