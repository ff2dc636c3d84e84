import { chromium, type Browser, type BrowserContext, type LaunchOptions } from '@playwright/test';
import which from 'which';

export const VIEWPORT = { width: 1280, height: 800 };
export const OFFLINE_FLAGS = [
  '--disable-background-networking',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];
/** The headless shell needs a third less processor time. */
const CHROMIUMS = ['chromium-headless-shell', 'chromium', 'chromium-browser'];

/** Starts the browser named by CHROMIUM, else the Chromium on PATH, else Google Chrome, cut off from the network. */
export function launchOptions(...flags: string[]): LaunchOptions {
  const executablePath = process.env.CHROMIUM ? which.sync(process.env.CHROMIUM) : chromiumOnPath();
  return {
    ...(executablePath ? { executablePath } : { channel: 'chrome' }),
    args: [...OFFLINE_FLAGS, ...flags],
  };
}

export function launchBrowser(): Promise<Browser> {
  return chromium.launch(launchOptions());
}

/** tsx wraps named functions in a helper of its own, which a function that is sent to a page needs there too. */
export async function keepNames(context: BrowserContext): Promise<void> {
  await context.addInitScript('globalThis.__name = (named) => named;');
}

function chromiumOnPath(): string | undefined {
  return CHROMIUMS.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}
