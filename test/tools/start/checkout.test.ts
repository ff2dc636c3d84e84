import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { file, folder, script } from './support';

function install(version, packages = {}) {
  const cwd = folder();
  copyFileSync('package.json', join(cwd, 'package.json'));
  file(join(cwd, 'package-lock.json'), JSON.stringify({ packages }));
  file(join(cwd, script('npm')), 'exit 1');
  const pretend = file(
    join(cwd, 'node.cjs'),
    `Object.defineProperty(process.versions, 'node', { value: '${version}' })`,
  );
  const options = { cwd, env: { ...process.env, PATH: cwd }, encoding: 'utf8' };
  return spawnSync(process.execPath, ['--require', pretend, resolve('tools/install.mjs')], options);
}

test.each(['18.20.4', '20.18.3', '21.7.0', '22.12.0', '23.11.0'])('Node %s is refused in one sentence', (version) => {
  const sentence = new RegExp(`^This is Node ${version}, and the tools need .*20\\.19.*: install one.*\\s*$`);
  expect(install(version)).toMatchObject({ status: 1, stderr: expect.stringMatching(sentence) });
});

test.each(['20.19.0', '22.13.0', '24.0.0', '26.1.0'])('Node %s is accepted', (version) => {
  expect(install(version)).toMatchObject({ status: 0, stderr: '' });
});

test('a failed install says so', () => {
  const { status, stderr } = install('24.0.0', { 'node_modules/missing': { version: '1.0.0' } });
  expect(status).toBe(1);
  expect(stderr).toContain('The dependencies could not be installed');
});

test("a checkout with Windows's usual git settings keeps its line ends", () => {
  const cwd = folder();
  // Git's own variables, which a hook sets, would point it at this repository.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_')));
  const git = (...args) => execFileSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd, env, stdio: 'pipe' });
  copyFileSync('.gitattributes', join(cwd, '.gitattributes'));
  file(join(cwd, 'source.ts'), 'one\ntwo\n');
  git('init');
  git('add', '.');
  git('checkout-index', '--all', '--prefix=copy/');
  expect(readFileSync(join(cwd, 'copy/source.ts'), 'utf8')).toBe('one\ntwo\n');
});
