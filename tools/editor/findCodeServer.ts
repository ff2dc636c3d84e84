import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import which from 'which';
import type { Command } from './command';
import { fetchProgram } from './conda';
import { THIS_MACHINE } from './desktop';

const VERSION = '4.114.0';

/** The code-server named by CODE_SERVER, else the one on PATH, else conda-forge's, installed on first use. */
export function findCodeServer(machine = THIS_MACHINE, cache = '.cache'): Command {
  const { platform, env } = machine;
  if (platform === 'win32') throw new Error('code-server does not run on Windows: use desktop VS Code, or WSL.');
  const program = which.sync(env.CODE_SERVER || 'code-server', { nothrow: true, path: env.PATH });
  if (program) return [program];
  if (env.CODE_SERVER)
    throw new Error(`CODE_SERVER names "${env.CODE_SERVER}", which is no program: correct or unset it.`);
  return condaCodeServer(VERSION, machine, cache);
}

/** That version from conda-forge, installed on first use. */
export function condaCodeServer(version: string, machine = THIS_MACHINE, cache = '.cache'): Command {
  const prefix = resolve(cache, `code-server-${version}`);
  // The package's own launcher splits paths at spaces.
  const command: Command = [join(prefix, 'bin/node'), join(prefix, 'share/code-server/out/node/entry.js')];
  if (!command.every(existsSync)) fetchProgram({ name: 'code-server', version, prefix }, machine);
  return command;
}
