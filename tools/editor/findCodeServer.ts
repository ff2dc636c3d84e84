import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import which from 'which';
import type { Command } from './command';
import { type Machine, THIS_MACHINE } from './desktop';

const VERSION = '4.114.0';
const INSTALLERS = ['micromamba', 'mamba', 'conda'];

/** The code-server named by CODE_SERVER, else the one on PATH, else conda-forge's, installed on first use. */
export function findCodeServer({ platform, env }: Machine = THIS_MACHINE, cache = '.cache'): Command {
  if (platform === 'win32') throw new Error('code-server does not run on Windows: use desktop VS Code, or WSL.');
  const find = (name: string): string | null => which.sync(name, { nothrow: true, path: env.PATH });
  const program = find(env.CODE_SERVER || 'code-server');
  if (program) return [program];
  if (env.CODE_SERVER)
    throw new Error(`CODE_SERVER names "${env.CODE_SERVER}", which is no program: correct or unset it.`);

  const prefix = resolve(cache, `code-server-${VERSION}`);
  // The package's own launcher splits paths at spaces.
  const command: Command = [join(prefix, 'bin/node'), join(prefix, 'share/code-server/out/node/entry.js')];
  if (command.every(existsSync)) return command;
  const installer = INSTALLERS.map(find).find(Boolean);
  if (!installer)
    throw new Error(
      'code-server was not found: put it on the PATH, or install micromamba, mamba or conda to fetch it.',
    );
  installFromCondaForge([installer], prefix);
  return command;
}

export function installFromCondaForge([installer, ...first]: Command, prefix: string): void {
  console.log(`Installing code-server ${VERSION} from conda-forge into ${prefix}`);
  // An installer refuses a folder that an interrupted install left behind.
  const clear = (): void => rmSync(prefix, { recursive: true, force: true });
  const create = ['create', '--yes', '--quiet', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge'];
  clear();
  if (spawnSync(installer, [...first, ...create, `code-server=${VERSION}`], { stdio: 'inherit' }).status === 0) return;
  clear();
  throw new Error(`${installer} could not fetch code-server: check the network, or put code-server on the PATH.`);
}
