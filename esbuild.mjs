import { build } from 'esbuild';
import { rm } from 'node:fs/promises';
import { buildBoardPage } from './tools/build/boardPage.mjs';
import { buildCourts } from './tools/build/courts.mjs';
import { unlessBuilt } from './tools/build/fingerprint.mjs';
import { writeListing } from './tools/build/listing.mjs';
import { writeNotices } from './tools/build/notices.mjs';
import { buildKernel } from './tools/solve/buildKernel.mjs';

// The oldest supported editor, VS Code 1.74, runs Node 16 and Chromium 102.
const node = { platform: 'node', target: 'node16' };
const browser = { platform: 'browser', target: 'chrome102' };
const bundle = (entry, name, options) =>
  build({
    entryPoints: [entry],
    outfile: `dist/${name}.js`,
    bundle: true,
    minify: true,
    metafile: true,
    external: ['vscode'],
    ...options,
  });

/** Leaves the game out of the entry point, so that activation does not even read it. */
const lazyApp = {
  name: 'lazy app',
  setup: ({ onResolve }) => onResolve({ filter: /^\.\/main\.web$/ }, () => ({ path: './main.web.js', external: true })),
};

await unlessBuilt(async () => {
  await rm('dist', { recursive: true, force: true });
  await buildKernel();
  const page = await buildBoardPage(browser);
  const define = { BOARD_PAGE: JSON.stringify(page.html) };
  const shipped = await Promise.all([
    bundle('src/extension/main.node.ts', 'main.node', {
      ...node,
      plugins: [lazyApp],
      supported: { 'dynamic-import': false },
    }),
    bundle('src/extension/main.web.ts', 'main.web', { ...browser, define, format: 'cjs' }),
    bundle('src/extension/analysis/worker/worker.node.ts', 'worker.node', node),
    bundle('src/extension/analysis/worker/worker.web.ts', 'worker.web', browser),
  ]);
  const inputs = [page, ...shipped].flatMap(({ metafile }) => Object.keys(metafile.inputs));
  await Promise.all([
    writeNotices('dist/ThirdPartyNotices.txt', inputs),
    writeListing('dist/listing.md'),
    buildCourts('dist/courts'),
    bundle('tools/solve/main.ts', 'solve', node),
  ]);
});
