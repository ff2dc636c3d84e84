import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { delimiter, dirname, join, resolve } from 'node:path';
import { type Command, describeExit, quoteCause } from './command';
import { editorEnvironment } from './environment';
import { findCodeServer } from './findCodeServer';
import type { Profile } from './profile';

const START_TIMEOUT_MS = 60_000;
const QUIET_FLAGS = [
  '--disable-telemetry',
  '--disable-update-check',
  '--disable-workspace-trust',
  '--disable-getting-started-override',
  '--disable-proxy',
];

export interface CodeServerOptions {
  /** The one that `findCodeServer` finds by default. */
  command?: Command;
  /** The .vsix files to install first. */
  extensions: string[];
  /** Leaves out the editor's own extensions, such as Git and the themes, which take much of a window's start. */
  isBare?: boolean;
  /** Without one, anyone on this machine can reach a shell: leave it out in tests only. */
  password?: string;
  /** The display language, which needs its language pack in the profile. */
  locale?: string;
  /** Any free port by default. */
  port?: number;
  /** Reaches the extension host. */
  env?: NodeJS.ProcessEnv;
}

export interface CodeServer {
  /** Such as `http://127.0.0.1:8080/`. */
  url: string;
  profile: Profile;
  /** Resolves with how the server ended. */
  ended: Promise<string>;
  stop(): Promise<void>;
}

/** Serves VS Code on loopback until `stop` is called or this process exits. */
export async function startCodeServer(profile: Profile, options: CodeServerOptions): Promise<CodeServer> {
  const [program, ...programArgs] = options.command ?? findCodeServer();
  const builtIn = options.isBare ? ['--builtin-extensions-dir', profile.folder('built-in')] : [];
  const args = [...programArgs, ...profile.args, ...builtIn, ...(options.locale ? ['--locale', options.locale] : [])];
  const env = {
    ...editorEnvironment(),
    // code-server needs the Node that it ships with.
    PATH: dirname(program) + delimiter + process.env.PATH,
    XDG_CONFIG_HOME: join(profile.root, 'config'),
    XDG_DATA_HOME: join(profile.root, 'data'),
    EXTENSIONS_GALLERY: '{}',
    PASSWORD: options.password,
    ...options.env,
  };

  const installs = options.extensions.flatMap((vsix) => ['--install-extension', resolve(vsix)]);
  if (installs.length > 0) install([program, ...args, ...installs, '--force'], env);

  const access = ['--bind-addr', `127.0.0.1:${options.port ?? 0}`, '--auth', options.password ? 'password' : 'none'];
  // A process group of its own lets one signal reach the launcher, the server and its extension hosts.
  const child = spawn(program, [...args, ...access, ...QUIET_FLAGS], { env, detached: true });
  const ended = new Promise<string>((resolve) => {
    child.once('error', ({ message }) => resolve(message));
    child.once('close', (code, signal) => resolve(describeExit(code, signal)));
  });
  const stop = stopperFor(child, ended);
  try {
    return { url: await listeningAddress(child, ended), profile, ended, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

function failure(what: string, output: string): Error {
  return new Error(`code-server ${what}${quoteCause(output)}: reinstall it, or set CODE_SERVER to one that works.`);
}

function install([program, ...args]: Command, env: NodeJS.ProcessEnv): void {
  const { status, error, stdout, stderr } = spawnSync(program, args, { env, timeout: START_TIMEOUT_MS });
  if (status !== 0) throw failure('could not install the extension', error?.message ?? `${stdout}\n${stderr}`);
}

function stopperFor(child: ChildProcessWithoutNullStreams, ended: Promise<string>): () => Promise<void> {
  const terminate = (): void => {
    if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGTERM');
  };
  process.once('exit', terminate);
  void ended.then(() => process.off('exit', terminate));
  return async () => {
    terminate();
    await ended;
  };
}

function listeningAddress(child: ChildProcessWithoutNullStreams, ended: Promise<string>): Promise<string> {
  return new Promise((resolve, reject) => {
    let log = '';
    const read = (chunk: Buffer): void => {
      log += chunk.toString();
      const address = /listening on (http:\S+)\s/.exec(log)?.[1];
      if (!address) return;
      for (const stream of [child.stdout, child.stderr]) stream.off('data', read).resume();
      resolve(address);
    };
    for (const stream of [child.stdout, child.stderr]) stream.on('data', read);
    void ended.then((exit) => reject(failure(`stopped with ${exit}`, log)));
    setTimeout(() => reject(failure('did not start within a minute', log)), START_TIMEOUT_MS).unref();
  });
}
