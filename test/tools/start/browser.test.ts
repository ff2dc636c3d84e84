import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { installFromCondaForge } from '../../../tools/editor/conda';
import { findCodeServer } from '../../../tools/editor/findCodeServer';
import { Profile } from '../../../tools/editor/profile';
import { playInBrowser } from '../../../tools/start/browser';
import { file, folder, machine, portOf, printed, script, standIn } from './support';

const serve = (command, port = '0', extensions = ['freecell.vsix']) =>
  playInBrowser(command, new Profile(folder()), { extensions, port });

test('the server is on loopback with a password, and its end is reported', async () => {
  const output = printed();
  await expect(serve(standIn('codeServer', 'serves'))).rejects.toThrow(/^code-server stopped with exit code 0: run/);
  expect(output()).toMatch(/Address: +http:\/\/127\.0\.0\.1:\d+\/\?folder=\S+free%20cell\S+\n +Password: \w{24}/);
});

test.each([
  ['refuses', /^code-server could not install the extension \(Error: not compatible.*\): reinstall it.*$/],
  ['crashes', /^code-server stopped with exit code 3 \(Error: Cannot find module argon2\): reinstall it.*$/],
])('a server that %s ends in one sentence', async (behaviour, sentence) => {
  await expect(serve(standIn('codeServer', behaviour))).rejects.toThrow(sentence);
});

test.each([[[]], [['freecell.vsix']]])('a server that cannot be run, given %o, ends in one sentence', async (vsix) => {
  await expect(serve([join(folder(), 'gone')], '0', vsix)).rejects.toThrow(/^code-server .*ENOENT.*reinstall it.*$/);
});

test('a busy port is named', async () => {
  const port = await portOf(createServer());
  await expect(serve(standIn('codeServer', 'serves'), port)).rejects.toThrow(`Port ${port} is in use`);
});

test.each(['http', '70000', '-1', '80.5'])('%s is no port', async (port) => {
  await expect(serve(standIn('codeServer', 'serves'), port)).rejects.toThrow(`FREECELL_PORT is "${port}"`);
});

test('code-server is taken from CODE_SERVER, the PATH or the cache, in that order', () => {
  const here = machine('linux');
  const cached = ['bin/node', 'share/code-server/out/node/entry.js'];
  const command = cached.map((path) => file(join(here.root, 'code-server-4.114.0', path)));
  expect(findCodeServer(here, here.root)).toEqual(command);
  const onPath = file(join(here.env.PATH, script('code-server')));
  expect(findCodeServer(here, here.root)).toEqual([onPath]);
  here.env.CODE_SERVER = file(join(here.root, script('mine')));
  expect(findCodeServer(here, here.root)).toEqual([here.env.CODE_SERVER]);
});

test.each([
  ['linux', {}, /not found: .*install micromamba, mamba or conda/],
  ['darwin', { CODE_SERVER: 'mistyped' }, /"mistyped", which is no program: correct or unset it/],
  ['win32', {}, /does not run on Windows: use desktop VS Code, or WSL/],
])('no code-server on %s with %o says what to do', (platform, env, sentence) => {
  expect(() => findCodeServer(machine(platform, env), folder())).toThrow(sentence);
});

test('an install that fails leaves nothing in the way of the next', () => {
  printed();
  const prefix = join(folder(), 'prefix');
  expect(() => installFromCondaForge(standIn('conda'), { name: 'code-server', version: '4', prefix })).toThrow(
    /could not fetch code-server: check the/,
  );
  expect(existsSync(prefix)).toBe(false);
});
