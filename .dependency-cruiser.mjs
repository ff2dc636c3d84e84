const ENTRY_POINTS = '^src/extension/main\\.\\w+\\.ts$';
const host = (...folders) => `^src/extension/(${folders.join('|')})/`;

/** Each layer may import only itself and those below it. The folders of one layer may not import each other. */
const LAYERS = [['vscode'], ['table'], ['analysis', 'storage'], ['model']];

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

const layerRules = LAYERS.flatMap((layer, level) =>
  layer.map((folder) =>
    forbid(
      `${folder}-imports-downwards`,
      'Imports run from vscode to table, to analysis and storage, to model, to the engine.',
      { path: host(folder) },
      { path: '^src/extension/', pathNot: host(folder, ...LAYERS.slice(level + 1).flat()) },
    ),
  ),
);

export default {
  forbidden: [
    ...layerRules,
    forbid(
      'host-has-layers',
      'Every file of the host is an entry point or in a layer.',
      {},
      { path: '^src/extension/', pathNot: [ENTRY_POINTS, host(...LAYERS.flat())] },
    ),
    forbid(
      'modes-stay-apart',
      'A mode sees its own state, and what mode.ts gives it.',
      { path: '^src/extension/table/modes/([^/]+)/' },
      { path: '^src/extension/table/', pathNot: '^src/extension/table/modes/($1/|mode\\.ts$)' },
    ),
    forbid('no-file-cycle', 'Type imports count too.', {}, { circular: true }),
    {
      ...forbid('no-folder-cycle', 'Type imports count too.', { path: '^src/.' }, { circular: true }),
      scope: 'folder',
    },
    forbid(
      'engine-stands-alone',
      'The engine is the lowest layer.',
      { path: '^src/engine/' },
      { path: '^src/', pathNot: '^src/engine/' },
    ),
    forbid(
      'host-and-webview-apart',
      'They share only the engine, the protocol, the words and src/*.ts.',
      { path: '^src/(extension|webview)/' },
      { path: '^src/', pathNot: '^src/($1/|engine/|protocol/|words/|[^/]+$)' },
    ),
    forbid(
      'shared-code-takes-no-side',
      'What both sides import may import neither.',
      { path: '^src/(protocol/|words/|[^/]+$)' },
      { path: '^src/(extension|webview)/' },
    ),
    forbid('product-without-tools', 'Only src is shipped.', { path: '^src/' }, { path: '^(tools|test)/' }),
    forbid(
      'editor-api-at-the-edge',
      'Only src/extension/vscode and the entry points know the editor.',
      { path: '^src/', pathNot: [ENTRY_POINTS, host('vscode')] },
      { path: '^vscode$' },
    ),
    forbid(
      'node-api-in-node-files',
      'All but *.node.ts also runs in a browser.',
      { path: '^src/', pathNot: '\\.node\\.ts$' },
      { dependencyTypes: ['core'], pathNot: '^vscode$' },
    ),
    forbid(
      'searches-in-the-worker',
      'Only the worker and the tools run searches.',
      { path: '^src/', pathNot: ['^src/engine/solver/', host('analysis/worker')] },
      { path: '^src/engine/solver/', pathNot: '/solver/(answer|budgets|chances)\\.ts$' },
    ),
    forbid(
      'worker-stays-apart',
      'Importing the worker would bring the searches with it.',
      { path: '^src/', pathNot: host('analysis/worker') },
      { path: host('analysis/worker') },
    ),
    forbid('resolvable', 'An import that is not found escapes every rule.', {}, { couldNotResolve: true }),
  ],
  options: {
    tsPreCompilationDeps: true,
    builtInModules: { add: ['vscode'] },
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
