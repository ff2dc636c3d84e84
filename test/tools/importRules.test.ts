// Each rule is shown to fail, on a small project that breaks them all.
import { ESLint } from 'eslint';
import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import config from '../../.dependency-cruiser.mjs';
import { file, folder } from './start/support';

/** The rule, the file in src that breaks it, and what that imports. */
const BREACHES = [
  ['vscode-imports-downwards', 'extension/vscode/a', '../main.web'],
  ['table-imports-downwards', 'extension/table/a', '../vscode/b'],
  ['analysis-imports-downwards', 'extension/analysis/a', '../storage/b'],
  ['storage-imports-downwards', 'extension/storage/a', '../table/b'],
  ['model-imports-downwards', 'extension/model/a', '../analysis/b'],
  ['host-has-layers', 'extension/main.node', './misc/b'],
  ['modes-stay-apart', 'extension/table/modes/demo/a', '../play/b'],
  ['no-file-cycle', 'webview/one', './two'],
  ['no-folder-cycle', 'webview/left/a', '../right/b'],
  ['no-folder-cycle', 'webview/right/a', '../left/b'],
  ['engine-stands-alone', 'engine/a', '../protocol/b'],
  ['host-and-webview-apart', 'webview/a', '../extension/model/b'],
  ['host-and-webview-apart', 'extension/table/c', '../../webview/b'],
  ['shared-code-takes-no-side', 'protocol/a', '../webview/b'],
  ['product-without-tools', 'webview/c', '../../tools/b'],
  ['editor-api-at-the-edge', 'extension/table/d', 'vscode'],
  ['node-api-in-node-files', 'extension/vscode/c', 'node:fs'],
  ['searches-in-the-worker', 'extension/analysis/c', '../../engine/solver/solve'],
  ['worker-stays-apart', 'extension/analysis/d', './worker/b'],
  ['resolvable', 'webview/d', 'missing'],
];

test('every import rule refuses its breach, even by a type', () => {
  const cwd = folder();
  for (const [, from, to] of BREACHES) if (to.startsWith('.')) file(join(cwd, 'src', from, '..', `${to}.ts`));
  for (const [, from, to] of BREACHES) file(join(cwd, 'src', `${from}.ts`), `import type { T } from '${to}';`);
  file(join(cwd, 'src/webview/two.ts'), "import type { T } from './one';");
  const cruiser = resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = [cruiser, 'src', '--config', resolve('.dependency-cruiser.mjs')];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd, env: { ...process.env, NO_COLOR: '1' } });
  expect(status).toBeGreaterThan(0);
  for (const [rule, from] of BREACHES)
    expect(String(stdout)).toContain(`error ${rule}: src/${from.replace(rule === 'no-folder-cycle' ? '/a' : '', '')}`);
  expect(new Set(BREACHES.map(([rule]) => rule))).toEqual(new Set(config.forbidden.map(({ name }) => name)));
});

test.each(['src/engine/sample.mjs', 'src/extension/model/sample.mjs'])('%s has no clock or dice', async (filePath) => {
  const eslint = new ESLint();
  const refuses = async (code) => {
    const [{ messages }] = await eslint.lintText(code, { filePath });
    return messages.some(({ ruleId }) => ruleId.startsWith('no-restricted'));
  };
  for (const code of [
    'Date.now()',
    'new Date()',
    'Math.random()',
    'performance.now()',
    'setTimeout()',
    'setInterval()',
  ])
    expect(await refuses(code), code).toBe(true);
  expect(await refuses('new Date(0)')).toBe(false);
});
