import { defineConfig } from '@playwright/test';
import { launchOptions, VIEWPORT } from './tools/editor/browser';

export default defineConfig({
  testDir: 'test/editor',
  testMatch: '*.spec.ts',
  workers: 1,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // These limits only end a test that hangs. A reload or a review takes many seconds on a busy machine.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  use: { launchOptions: launchOptions(), viewport: VIEWPORT, actionTimeout: 60_000, screenshot: 'only-on-failure' },
});
