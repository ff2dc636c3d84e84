import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const UNPREDICTABLE = ['globalThis', 'performance', 'crypto', 'setTimeout', 'setInterval', 'setImmediate'];
const message = 'The engine and the model are given the time and their random numbers.';

export default defineConfig(
  { ignores: ['dist/', '.cache/', 'test-results/', 'src/engine/solver/binary.js'] },
  js.configs.recommended,
  ts.configs.strict,
  { files: ['**/*.mjs'], languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } } },
  {
    files: ['src/**/*.{ts,tsx}', 'tools/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  // Indexing a table of fixed size is in range by construction.
  { rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['src/extension/vscode/**'],
    ignores: ['src/extension/vscode/editorHost.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'window', property: 'showQuickPick', message: 'Use host.pick, which the board cannot dismiss.' },
      ],
    },
  },
  {
    files: ['src/engine/**', 'src/extension/model/**'],
    rules: {
      'no-restricted-globals': ['error', ...UNPREDICTABLE.map((name) => ({ name, message }))],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message },
        { object: 'Date', property: 'now', message },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message },
        { selector: 'CallExpression[callee.name="Date"]', message },
      ],
    },
  },
);
