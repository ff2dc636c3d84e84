// Ordinary browsers with a window on the desktop, read through W3C WebDriver. All input comes from the desktop.
import { expect } from '@playwright/test';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join, resolve } from 'node:path';
import which from 'which';
import { OFFLINE_FLAGS } from '../editor/browser';
import { fetchProgram } from '../editor/conda';
import { THIS_MACHINE } from '../editor/desktop';
import { type Desktop, pathOf } from './desktop';

export interface BrowserWindow {
  readonly title: string;
  goto(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  screenshot(): Promise<Buffer>;
}

interface Session {
  readonly sessionId: string;
  readonly capabilities: { readonly browserName: string; readonly browserVersion: string };
}

export function openChromium(desktop: Desktop): Promise<BrowserWindow> {
  const args = [
    ...OFFLINE_FLAGS,
    ...(desktop.env.ACCESSIBILITY_ENABLED ? ['--force-renderer-accessibility'] : []),
    // Chromium refuses to start as root otherwise.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  const options = { binary: pathOf('chromium'), args, excludeSwitches: ['enable-automation'] };
  return open(desktop, pathOf('chromedriver'), { 'goog:chromeOptions': options });
}

export function openFirefox(desktop: Desktop): Promise<BrowserWindow> {
  const options = { binary: pathOf('firefox-esr'), prefs: { 'network.dns.disabled': true } };
  return open(desktop, findGeckodriver(), { 'moz:firefoxOptions': options });
}

export function openWebKit(desktop: Desktop): Promise<BrowserWindow> {
  return open(desktop, pathOf('WebKitWebDriver'), {});
}

/** Debian has none. */
function findGeckodriver(): string {
  const wanted = { name: 'geckodriver', version: '0.37.1', prefix: resolve('.cache/geckodriver') };
  const program = which.sync(wanted.name, { nothrow: true }) ?? join(wanted.prefix, 'bin', wanted.name);
  if (!existsSync(program)) fetchProgram(wanted, THIS_MACHINE);
  return program;
}

/** The browser ends with its driver, which the desktop stops. */
async function open(desktop: Desktop, driver: string, alwaysMatch: object): Promise<BrowserWindow> {
  const port = await freePort();
  desktop.start(driver, `--port=${port}`);
  async function ask<Value>(path: string, body?: object): Promise<Value> {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await expect(() => ask('/status')).toPass({ timeout: 60_000 });
  const { sessionId, capabilities } = await ask<Session>('/session', { capabilities: { alwaysMatch } });
  const session = `/session/${sessionId}`;
  await ask(`${session}/window/maximize`, {});
  return {
    title: `${capabilities.browserName} ${capabilities.browserVersion}`,
    goto: (url) => ask(`${session}/url`, { url }),
    evaluate: (expression) => ask(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    screenshot: async () => Buffer.from(await ask<string>(`${session}/screenshot`), 'base64'),
  };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
