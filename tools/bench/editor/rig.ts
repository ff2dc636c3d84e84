import type { Browser } from '@playwright/test';
import { createVSIX } from '@vscode/vsce';
import { build } from 'esbuild';
import { cpSync } from 'node:fs';
import { resolve } from 'node:path';
import { Board } from '../../editor/board';
import { VIEWPORT, keepNames, launchBrowser } from '../../editor/browser';
import { VSIX } from '../../editor/extension';
import { writeGlobalState } from '../../editor/globalState';
import type { Settings } from '../../editor/profile';
import { startTestServer } from '../../editor/testServer';
import { Workbench } from '../../editor/workbench';
import { fullDeals, storedRecords } from '../fullDeals';
import { installStopwatch } from './stopwatch';

/** Runs a benchmark in a real editor that has the game, the probe and 32,000 previous deals. */
export async function withEditor(settings: Settings, measure: (board: Board) => Promise<void>): Promise<void> {
  const server = await startTestServer({ extensions: [VSIX, await packageProbe()], settings });
  let browser: Browser | undefined;
  try {
    browser = await launchBrowser();
    const context = await browser.newContext({ viewport: VIEWPORT });
    await keepNames(context);
    await context.addInitScript(installStopwatch);
    const workbench = await Workbench.open(context, server);
    await writeGlobalState(workbench.page, {
      records: storedRecords(fullDeals()),
    });
    await measure(new Board(workbench));
  } finally {
    await browser?.close();
    await server.stop();
  }
}

async function packageProbe(): Promise<string> {
  const source = 'tools/bench/editor/probe';
  const cwd = resolve('.cache/probe');
  cpSync(`${source}/package.json`, `${cwd}/package.json`);
  await build({
    entryPoints: [`${source}/extension.ts`],
    outdir: cwd,
    bundle: true,
    platform: 'node',
    external: ['vscode'],
  });
  const packagePath = `${cwd}.vsix`;
  await createVSIX({ cwd, packagePath, dependencies: false, allowMissingRepository: true, skipLicense: true });
  return packagePath;
}

/** A figure that the probe shows in the status bar. */
export async function probe({ workbench }: Board, figure: 'Heap' | 'Activation'): Promise<number> {
  await workbench.run(`Probe: ${figure}`);
  return Number(
    /\d+/.exec(await workbench.statusBarItems.filter({ hasText: new RegExp(`${figure} \\d`) }).innerText()),
  );
}

export function percentile(samples: readonly number[], share: number): number {
  return [...samples].sort((first, second) => first - second)[Math.ceil(samples.length * share) - 1] ?? NaN;
}

/** `12 ms median, 30 ms at the 95th percentile, of 40` */
export function spread(samples: readonly number[]): string {
  const [median, high] = [0.5, 0.95].map((share) => percentile(samples, share).toFixed(0));
  const tail = samples.length < 20 ? 'at most' : 'at the 95th percentile';
  return `${median} ms median, ${high} ms ${tail}, of ${samples.length}`;
}

export function report(what: string, measured: string): void {
  console.log(`| ${what} | ${measured} |`);
}
