import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeNotices } from '../../tools/build/notices.mjs';
import { file, folder } from './start/support';

test('the package holds the licence of each library, the art and the icons, and of no tool', () => {
  const notices = readFileSync('dist/ThirdPartyNotices.txt', 'utf8');
  const works = notices.split(/^={80}$/m).map((notice) => notice.trim());
  const noticeOf = (name) => works.find((notice) => notice.startsWith(`${name} `));
  for (const name of ['preact', '@preact/signals', '@preact/signals-core', 'valibot', '@vscode/l10n'])
    expect(noticeOf(name), name).toMatch(/Copyright[^]*Permission is hereby granted/);
  expect(noticeOf('@heruka_urgyen/react-playing-cards')).toContain('Adrian Kennard');
  expect(noticeOf('@vscode/codicons')).toContain('Attribution 4.0');
  expect(noticeOf('esbuild')).toBeUndefined();
  expect(JSON.parse(readFileSync('package.json', 'utf8')).files).toContain('dist/ThirdPartyNotices.txt');
});

test('a bundled package with no licence fails the build', async () => {
  const root = folder();
  file(join(root, 'node_modules/bare/package.json'), '{ "name": "bare" }');
  const inputs = [`${root}/node_modules/bare/index.js`];
  await expect(writeNotices(join(root, 'notices'), inputs)).rejects.toThrow('bare is bundled, but has no licence');
});
