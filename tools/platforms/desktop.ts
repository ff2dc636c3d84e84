// An X display of its own, whose keyboard and mouse are real to every program on it.
import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';

export const SCREEN = { width: 1280, height: 900 };

/** The Debian package of each program. */
const PACKAGES = {
  Xvfb: 'xvfb',
  'dbus-daemon': 'dbus',
  openbox: 'openbox',
  xdotool: 'xdotool',
  setxkbmap: 'x11-xkb-utils',
  chromium: 'chromium',
  chromedriver: 'chromium-driver',
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver',
  orca: 'orca',
  'speech-dispatcher': 'speech-dispatcher',
};
type Program = keyof typeof PACKAGES;

export function pathOf(program: Program): string {
  const path = which.sync(program, { nothrow: true });
  if (!path) throw new Error(`${program} was not found: install Debian's package ${PACKAGES[program]}.`);
  return path;
}

export class Desktop {
  /** A throwaway home, so that no program reads or changes the user's settings. */
  readonly home = mkdtempSync(join(tmpdir(), 'freecell-'));
  readonly env: Record<string, string> = {
    PATH: process.env.PATH!,
    HOME: this.home,
    XDG_RUNTIME_DIR: this.home,
    TMPDIR: this.home,
    LANG: 'C.UTF-8',
    GSETTINGS_BACKEND: 'memory',
  };
  private readonly children: ChildProcess[] = [];

  constructor() {
    process.once('exit', this.stop);
    // The desktop's document portal would mount a folder here, which is still mounted when the home is removed.
    writeFileSync(join(this.home, 'doc'), '');
  }

  async open(): Promise<void> {
    const screen = `${SCREEN.width}x${SCREEN.height}x24`;
    const display = this.start(
      pathOf('Xvfb'),
      '-displayfd',
      '1',
      '-screen',
      '0',
      screen,
      '-nolisten',
      'tcp',
      '-noreset',
    );
    this.env.DISPLAY = `:${await firstLine(display)}`;
    this.env.DBUS_SESSION_BUS_ADDRESS = await firstLine(
      this.start(pathOf('dbus-daemon'), '--session', '--print-address'),
    );
    // Without a window manager no window gets the keyboard.
    this.start(pathOf('openbox'));
  }

  /** Starts a program that runs until `stop`, as do all that it starts. */
  start(program: string, ...args: string[]): ChildProcess {
    const child = spawn(program, args, { env: this.env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
    this.children.push(child);
    return child;
  }

  async run(program: Program, ...args: (string | number)[]): Promise<void> {
    await promisify(execFile)(pathOf(program), args.map(String), { env: this.env });
  }

  /** Keys as xdotool names them: `Return`, `ctrl+z`, or a key's code, which is its place on the keyboard. */
  press(...keys: string[]): Promise<void> {
    return this.run('xdotool', 'key', ...keys);
  }

  type(text: string): Promise<void> {
    return this.run('xdotool', 'type', text);
  }

  readonly stop = (): void => {
    process.off('exit', this.stop);
    for (const { pid, exitCode, signalCode } of this.children.reverse())
      if (exitCode === null && signalCode === null) process.kill(-pid!, 'SIGKILL');
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  };
}

async function firstLine(child: ChildProcess): Promise<string> {
  const [output] = await Promise.race([once(child.stdout!, 'data'), once(child, 'exit').then(() => [])]);
  if (!output) throw new Error(`${child.spawnfile} stopped as it started.`);
  return String(output).trim();
}
