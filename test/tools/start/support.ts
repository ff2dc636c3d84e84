import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished, vi } from 'vitest';

/** An empty folder, with a space in its path, that goes when the test ends. */
export function folder() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'free cell ')));
  onTestFinished(() => rmSync(path, { recursive: true, force: true, maxRetries: 5 }));
  return path;
}

export function file(path, text = '') {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: 0o755 });
  return path;
}

/** The name under which this system finds a script on the PATH. */
export const script = (name) => (process.platform === 'win32' ? `${name}.CMD` : name);

export const standIn = (name, ...args) => [process.execPath, resolve(`test/tools/start/standIns/${name}.mjs`), ...args];

/** A machine with nothing installed, whose folders are all under `root`. */
export function machine(platform, variables = {}) {
  const root = folder();
  const env = { PATH: join(root, 'bin'), LOCALAPPDATA: join(root, 'Local'), ProgramFiles: join(root, 'Program Files') };
  return { platform, root, home: join(root, 'home'), env: { ...env, ...variables } };
}

/** Keeps what is printed off the screen, and returns a way to read it. */
export function printed() {
  const lines = [];
  for (const level of ['log', 'error']) {
    const spy = vi.spyOn(console, level).mockImplementation((line) => lines.push(line));
    onTestFinished(() => spy.mockRestore());
  }
  return () => lines.join('\n');
}

/** Puts a server on a free loopback port until the test ends. */
export async function portOf(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return String(server.address().port);
}
