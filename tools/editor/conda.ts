import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import which from 'which';
import type { Command } from './command';
import type { Machine } from './desktop';

const INSTALLERS = ['micromamba', 'mamba', 'conda'];

export interface CondaPackage {
  readonly name: string;
  readonly version: string;
  /** The folder to install it in. */
  readonly prefix: string;
}

/** Installs a program with the first of conda's installers that is on the PATH. */
export function fetchProgram(wanted: CondaPackage, { env }: Machine): void {
  const installer = INSTALLERS.map((name) => which.sync(name, { nothrow: true, path: env.PATH })).find(Boolean);
  if (!installer)
    throw new Error(
      `${wanted.name} was not found: put it on the PATH, or install micromamba, mamba or conda to fetch it.`,
    );
  installFromCondaForge([installer], wanted);
}

export function installFromCondaForge([installer, ...first]: Command, { name, version, prefix }: CondaPackage): void {
  console.log(`Installing ${name} ${version} from conda-forge into ${prefix}`);
  // An installer refuses a folder that an interrupted install left behind.
  const clear = (): void => rmSync(prefix, { recursive: true, force: true });
  const create = ['create', '--yes', '--quiet', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge'];
  clear();
  if (spawnSync(installer, [...first, ...create, `${name}=${version}`], { stdio: 'inherit' }).status === 0) return;
  clear();
  throw new Error(`${installer} could not fetch ${name}: check the network, or put ${name} on the PATH.`);
}
