import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type Command, describeExit, quoteCause } from '../editor/command';
import { editorEnvironment } from '../editor/environment';
import type { Profile } from '../editor/profile';
import { WORKSPACE, gameEnvironment } from './game';

export interface DesktopOptions {
  /** The user's own arguments for VS Code. */
  readonly args: string[];
  readonly isRoot: boolean;
  readonly platform: NodeJS.Platform;
  /** An editor that fails later than this had opened, so that no other should be tried. */
  readonly launchMilliseconds?: number;
}

/** The editor's socket is in its user-data folder, and macOS allows that path 103 bytes. */
const LONGEST_USER_DATA = 103 - '/1.999-main.sock'.length;
const SANDBOX_FAILURE = /SUID sandbox helper|No usable sandbox|Failed to move to new namespace/;

/** Resolves with the exit status when the editor quits, and rejects if no window opened. */
export async function playOnDesktop(command: Command, profile: Profile, options: DesktopOptions): Promise<number> {
  const [program, ...first] = command;
  const startedAt = performance.now();
  // A separate profile also means a new process, which inherits the environment where a running one would not.
  const args = [
    profile.workspace(WORKSPACE),
    ...profile.args.map((arg) => (arg === profile.root ? shortPathTo(arg) : arg)),
    `--extensionDevelopmentPath=${resolve()}`,
    '--disable-workspace-trust',
    // Electron refuses to start as root otherwise.
    ...(options.isRoot ? ['--no-sandbox'] : []),
    ...options.args,
  ];
  // On macOS a program runs on when its last window has closed.
  const stopping = options.platform === 'darwin' ? 'Quit it with Cmd+Q' : 'Close its window';
  console.log(`Opening FreeCell in ${program}. ${stopping} to stop.`);
  const failure = await run([program, ...first, ...args], { ...editorEnvironment(), ...gameEnvironment(profile) });
  if (!failure) return 0;
  if (performance.now() - startedAt < (options.launchMilliseconds ?? 30_000)) throw new Error(failure);
  console.error(failure);
  return 1;
}

/** Resolves with a sentence if the editor fails. */
function run([program, ...args]: Command, env: NodeJS.ProcessEnv): Promise<string | undefined> {
  return new Promise((resolve) => {
    const child = spawn(program, args, { env, stdio: ['ignore', 'inherit', 'pipe'] });
    let log = '';
    child.stderr.on('data', (chunk: Buffer) => (log = (log + chunk.toString()).slice(-10_000)));
    child.once('error', ({ message }) => resolve(`VS Code could not be started (${message}): reinstall it.`));
    // What the editor started can outlive it, and hold its output open.
    child.once('exit', () => setTimeout(() => child.stderr.destroy(), 1_000).unref());
    child.once('close', (code, signal) => resolve(code === 0 ? undefined : explain(log, describeExit(code, signal))));
  });
}

function explain(log: string, exit: string): string {
  return SANDBOX_FAILURE.test(log)
    ? 'VS Code could not start its sandbox, as happens to a snap or a download on Ubuntu 24.04 and later: install ' +
        'its .deb package, or run `npm start -- --no-sandbox` to do without that protection.'
    : `VS Code stopped with ${exit}${quoteCause(log)}: check that it opens by itself, and run \`npm start\` again.`;
}

/** The folder itself, or a link to it that lasts as long as this process. */
function shortPathTo(folder: string): string {
  if (Buffer.byteLength(folder) <= LONGEST_USER_DATA) return folder;
  const link = join(mkdtempSync(join(tmpdir(), 'freecell-')), 'data');
  // Windows lets anyone make a junction, and the others ignore the type.
  symlinkSync(folder, link, 'junction');
  process.once('exit', () => rmSync(join(link, '..'), { recursive: true, force: true }));
  return link;
}
