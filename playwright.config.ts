import { defineConfig } from '@playwright/test';
import { launchOptions, VIEWPORT } from './tools/editor/browser';

export default defineConfig({
  testDir: 'test/editor',
  testMatch: '*.spec.ts',
  workers: 1,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Opening or reloading a window takes many seconds on a small machine.
  timeout: 180_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: launchOptions(), viewport: VIEWPORT, actionTimeout: 20_000, screenshot: 'only-on-failure' },
});
