import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { runOnDesktop } from '../../../tools/editor/hostSuite';
import { Profile } from '../../../tools/editor/profile';
import { playOnDesktop } from '../../../tools/start/desktop';
import { file, folder, printed, script, standIn } from './support';

const USER = { args: [], isRoot: false, platform: 'linux' };

afterEach(() => vi.unstubAllEnvs());

function editor(behaviour, profileName = 'play') {
  const root = folder();
  const [profile, report] = [new Profile(join(root, profileName)), join(root, 'report')];
  const command = standIn('desktop', behaviour, report);
  return {
    profile,
    command,
    output: printed(),
    play: (options = {}) => playOnDesktop(command, profile, { ...USER, ...options }),
    seen: () => JSON.parse(readFileSync(report, 'utf8')),
  };
}

test("each start is named, and is apart from the terminal's editor", async () => {
  vi.stubEnv('ELECTRON_RUN_AS_NODE', '1');
  const { play, seen, profile } = editor('opens');
  expect(await play()).toBe(0);
  const { args, env } = seen();
  expect(args).toContain(`--extensionDevelopmentPath=${resolve()}`);
  expect(env).toMatchObject({ FREECELL_OPEN: '1', GIT_CEILING_DIRECTORIES: profile.root });
  expect(env).not.toHaveProperty('ELECTRON_RUN_AS_NODE');
  await play();
  expect(seen().env.FREECELL_START).not.toBe(env.FREECELL_START);
});

test.each([
  [{}, false],
  [{ isRoot: true }, true],
  [{ args: ['--no-sandbox'] }, true],
])('with %o, the sandbox is off: %s', async (options, isOff) => {
  const { play, seen } = editor('opens');
  await play(options);
  expect(seen().args.includes('--no-sandbox')).toBe(isOff);
});

test.each([
  ['darwin', 'Quit it with Cmd+Q to stop.'],
  ['win32', 'Close its window to stop.'],
])('on %s it says: %s', async (platform, advice) => {
  const { play, output } = editor('opens');
  await play({ platform });
  expect(output()).toContain(advice);
});

test('a sandbox that fails is explained, and stays on', async () => {
  const { play, seen } = editor('sandbox');
  await expect(play()).rejects.toThrow(/^VS Code could not start its sandbox.*\.deb.*npm start -- --no-sandbox.*$/);
  expect(seen().args).not.toContain('--no-sandbox');
});

test("a long checkout keeps its profile, by a path that macOS's sockets allow", async () => {
  const { play, seen, profile } = editor('opens', 'ü'.repeat(45));
  await play();
  expect(Buffer.byteLength(join(seen().userData, '1.13-main.sock'))).toBeLessThanOrEqual(103);
  expect(seen().realUserData).toBe(profile.root);
});

test('a program that is not there is named', async () => {
  const { profile } = editor('opens');
  const missing = playOnDesktop([join(profile.root, 'Electron')], profile, USER);
  await expect(missing).rejects.toThrow(/^VS Code could not be started \(.*Electron ENOENT\): reinstall it\.$/);
});

test('a crash after the launch is reported, and opens no other editor', async () => {
  const { play, output } = editor('library');
  expect(await play({ launchMilliseconds: 0 })).toBe(1);
  expect(output()).toMatch(/stopped with exit code 127 \(.*libnss3\.so\): check/);
});

test('the host suite gets its paths whole, spaces and all', async () => {
  const { command, seen, profile } = editor('opens');
  const line = command.map((part) => `"${part}"`).join(' ');
  const text = process.platform === 'win32' ? `@${line} %*` : `#!/bin/sh\nexec ${line} "$@"`;
  const suite = join(profile.root, 'a suite.cjs');
  await runOnDesktop(file(join(profile.root, script('code')), text), suite);
  expect(seen().args).toContain(`--extensionTestsPath=${suite}`);
  expect(seen().args.filter((arg) => arg.startsWith('--user-data-dir'))).toHaveLength(1);
});
