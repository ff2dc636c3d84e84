import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from './browser';
import { THIS_MACHINE, findInstalled, hasDisplay } from './desktop';
import { downloadDesktop } from './download';
import { editorEnvironment } from './environment';
import { Profile } from './profile';
import { startTestServer } from './testServer';

const TIMEOUT_MS = 300_000;

/** Runs test/editor/host in an extension host, beside the built extension. Rejects if it fails. */
export async function runHostSuite({ needsDesktop }: { needsDesktop: boolean }): Promise<void> {
  // Inside the extension's folder, the suite gets the same `vscode` object as the extension.
  const suite = resolve('.cache', 'hostSuite.cjs');
  const entryPoints = ['test/editor/host/index.ts'];
  await build({ entryPoints, outfile: suite, bundle: true, platform: 'node', packages: 'external' });

  const desktop = await getDesktop().catch((error: Error) => {
    if (needsDesktop) throw error;
    console.log(error.message);
  });
  const editor = desktop ? `${desktop}, whose sandbox @vscode/test-electron turns off` : 'code-server';
  console.log(`Running the extension-host suite in ${editor}.`);
  await (desktop ? runOnDesktop(desktop, suite) : runInCodeServer(suite));
  console.log('The extension-host suite passed.');
}

async function getDesktop(): Promise<string> {
  if (!hasDisplay(THIS_MACHINE)) throw new Error('Desktop VS Code needs a display, which xvfb-run can provide.');
  return findInstalled(THIS_MACHINE)[0] ?? downloadDesktop(THIS_MACHINE);
}

/** On Windows, runTests hands its arguments to a shell as they are. */
function quoted(argument: string): string {
  return process.platform === 'win32' && !argument.startsWith('--') ? `"${argument}"` : argument;
}

export async function runOnDesktop(program: string, suite: string): Promise<void> {
  const profile = new Profile(mkdtempSync(join(tmpdir(), 'freecell-')));
  // runTests adds to this process's environment, where only an explicit undefined removes a variable.
  const unset = Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined]));
  // SIGINT is the only way to make runTests close the editor.
  const timer = setTimeout(() => {
    console.error('The extension-host suite timed out.');
    process.emit('SIGINT');
  }, TIMEOUT_MS);
  try {
    await runTests({
      vscodeExecutablePath: program,
      extensionDevelopmentPath: quoted(resolve()),
      extensionTestsPath: quoted(suite),
      extensionTestsEnv: { ...unset, ...editorEnvironment() },
      launchArgs: [profile.workspace('main'), ...profile.args].map(quoted),
    });
  } finally {
    clearTimeout(timer);
    rmSync(profile.root, { recursive: true, maxRetries: 5 });
  }
}

async function runInCodeServer(suite: string): Promise<void> {
  const server = await startTestServer({ extensions: [] });
  const remote = (path: string): string => `vscode-remote://${new URL(server.url).host}${pathToFileURL(path).pathname}`;
  const payload = JSON.stringify([
    ['extensionDevelopmentPath', remote(resolve())],
    ['extensionTestsPath', remote(suite)],
  ]);
  try {
    const query = new URLSearchParams({ folder: server.profile.workspace('main'), payload });
    const exitCode = await exitCodeOfPage(`${server.url}?${query}`);
    if (exitCode !== 0) throw new Error(`The extension-host suite failed with exit code ${exitCode}.`);
  } finally {
    await server.stop();
  }
}

/** A workbench that runs tests reports through two functions that it expects on the page. */
async function exitCodeOfPage(url: string): Promise<unknown> {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.exposeFunction('codeAutomationLog', (_level: string, args: unknown[]) => console.log(...args));
    await page.addInitScript('window.codeAutomationExit = (code) => { window.suiteResult = { code }; }');
    await page.goto(url, { timeout: TIMEOUT_MS });
    await page.waitForFunction('window.suiteResult', undefined, { timeout: TIMEOUT_MS, polling: 100 });
    return await page.evaluate('window.suiteResult.code');
  } finally {
    await browser.close();
  }
}
