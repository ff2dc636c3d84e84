import { defineConfig } from '@playwright/test';
import { launchOptions, VIEWPORT } from './tools/editor/browser';

/** A test's page is gone before optimising its code has paid off. */
const NO_OPTIMISER = '--js-flags=--no-opt';

// The time limits only end a test that hangs. A reload or a review takes many seconds on a busy machine.
export default defineConfig({
  testMatch: '*.spec.ts',
  globalSetup: './tools/rig/build.ts',
  workers: process.env.CI ? 2 : undefined,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { launchOptions: launchOptions(NO_OPTIMISER), viewport: VIEWPORT, screenshot: 'only-on-failure' },
  projects: [
    {
      name: 'editor',
      testDir: 'test/editor',
      outputDir: 'test-results/editor',
      // Its tests share one window.
      workers: 1,
      timeout: 300_000,
      expect: { timeout: 60_000 },
      use: { actionTimeout: 60_000 },
    },
    {
      name: 'board',
      testDir: 'test/board',
      outputDir: 'test-results/board',
      fullyParallel: true,
      timeout: 120_000,
      expect: { timeout: 20_000 },
      use: { actionTimeout: 20_000 },
    },
  ],
});
