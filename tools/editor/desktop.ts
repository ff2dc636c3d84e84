import { realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import which from 'which';

/** What decides where desktop VS Code is, and whether it can be shown. */
export interface Machine {
  readonly platform: NodeJS.Platform;
  readonly env: NodeJS.ProcessEnv;
  readonly root: string;
  readonly home: string;
}

export const THIS_MACHINE: Machine = { platform: process.platform, env: process.env, root: '/', home: homedir() };

interface Layout {
  /** The folders that VS Code is usually installed in. */
  usual(machine: Machine): string[];
  /** How far up that folder is from the `code` script. */
  readonly fromScript: string;
  readonly programs: string[];
}

const MAC_APP = 'Visual Studio Code.app';

const LAYOUTS: Partial<Record<NodeJS.Platform, Layout>> = {
  linux: {
    usual: ({ root }) =>
      ['usr/share/code', 'opt/visual-studio-code', 'snap/code/current/usr/share/code'].map((path) => join(root, path)),
    fromScript: '../..',
    programs: ['code'],
  },
  darwin: {
    usual: ({ root, home }) => [root, home].map((folder) => join(folder, 'Applications', MAC_APP)),
    fromScript: '../../../../..',
    // Older versions call it Electron.
    programs: ['Contents/MacOS/Code', 'Contents/MacOS/Electron'],
  },
  win32: {
    usual: ({ env }) =>
      [env.LOCALAPPDATA && join(env.LOCALAPPDATA, 'Programs'), env.ProgramFiles].flatMap((folder) =>
        folder ? join(folder, 'Microsoft VS Code') : [],
      ),
    fromScript: '../..',
    programs: ['Code.exe'],
  },
};

export function hasDisplay({ platform, env }: Machine): boolean {
  return platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

/** The programs of every installed VS Code, those on the PATH first. */
export function findInstalled(machine: Machine): string[] {
  const layout = LAYOUTS[machine.platform];
  if (!layout) return [];
  // The `code` of a remote, WSL or code-server terminal has no program beside it, so it drops out below.
  const scripts = which.sync('code', { all: true, nothrow: true, path: machine.env.PATH }) ?? [];
  const onPath = scripts.map((script) => resolve(realpathSync(script), layout.fromScript));
  return [...new Set([...onPath, ...layout.usual(machine)].flatMap((folder) => programIn(folder, machine) ?? []))];
}

/** The program of a download, by its folder. */
export function findUnpacked(folder: string, machine: Machine): string | undefined {
  return programIn(machine.platform === 'darwin' ? join(folder, MAC_APP) : folder, machine);
}

function programIn(folder: string, { platform }: Machine): string | undefined {
  const paths = LAYOUTS[platform]?.programs.map((program) => join(folder, program));
  const program = paths?.find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
  return program && realpathSync(program);
}
