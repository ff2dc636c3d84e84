import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { type Machine, findUnpacked } from './desktop';
import type { DownloadReport } from './downloader';

export interface DownloadOptions {
  readonly cachePath?: string;
  /** How long the server may be silent. */
  readonly timeout?: number;
}

/** Fetches desktop VS Code, unless it is in the cache, and returns its program. */
export async function downloadDesktop(machine: Machine, options: DownloadOptions = {}): Promise<string> {
  const { cachePath = resolve('.cache', 'vscode'), timeout = 15_000 } = options;
  mkdirSync(cachePath, { recursive: true });
  // A stall makes the library throw where no caller can catch it, so it gets a process of its own.
  const child = fork(resolve('tools/editor/downloader.ts'), [cachePath, String(timeout)], {
    execArgv: ['--import', 'tsx'],
    env: machine.env,
    stdio: ['ignore', 'inherit', 'ignore', 'ipc'],
  });
  const stop = (): void => void child.kill();
  let report = { cause: 'it was interrupted' } as DownloadReport;
  child.once('message', (message: DownloadReport) => (report = message));
  process.once('exit', stop);
  await once(child, 'close');
  process.off('exit', stop);
  if ('cause' in report)
    throw new Error(`VS Code could not be downloaded (${report.cause}): check the network, or install it yourself.`);

  // The library knows only the program's old name on macOS.
  const folder = join(cachePath, relative(cachePath, report.program).split(sep)[0]!);
  const program = findUnpacked(folder, machine);
  if (!program) throw new Error(`The download of VS Code holds no program: delete ${folder} and try again.`);
  return program;
}
