import { chromium, type Browser, type BrowserContext, type LaunchOptions } from '@playwright/test';
import which from 'which';

export const VIEWPORT = { width: 1280, height: 800 };

/** Starts the browser named by CHROMIUM, else the Chromium on PATH, else Google Chrome, cut off from the network. */
export function launchOptions(): LaunchOptions {
  const executablePath = process.env.CHROMIUM ? which.sync(process.env.CHROMIUM) : chromiumOnPath();
  return {
    ...(executablePath ? { executablePath } : { channel: 'chrome' }),
    args: ['--disable-background-networking', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  };
}

export function launchBrowser(): Promise<Browser> {
  return chromium.launch(launchOptions());
}

/** tsx wraps named functions in a helper of its own, which a function that is sent to a page needs there too. */
export async function keepNames(context: BrowserContext): Promise<void> {
  await context.addInitScript('globalThis.__name = (named) => named;');
}

function chromiumOnPath(): string | null {
  return which.sync('chromium', { nothrow: true }) ?? which.sync('chromium-browser', { nothrow: true });
}
