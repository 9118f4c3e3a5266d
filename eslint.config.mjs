import fs from 'node:fs';
import js from '@eslint/js';
import next from '@next/eslint-plugin-next';
import reactHooks from 'eslint-plugin-react-hooks';
import regexp from 'eslint-plugin-regexp';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { BROWSER_SOURCE, COPYING_METHODS } from './scripts/browser-lint.mjs';

const AS_ARGUMENT = 'Pure code takes time and chance as arguments.';
const ONE_TAG = 'Write SQL with the tag in platform/db/sql.ts, and run it with `query` or `commit`.';
const PURE = 'lib/{games,match,room,tournament,protocol}/**';
const TESTS = ['**/*.test.ts', 'e2e/**'];

export default defineConfig(
  globalIgnores(['**/.next', '**/dist', 'data', 'test-results', '**/generated', 'next-env.d.ts']),
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      'no-undef': 'off',
      'max-lines': ['error', 250],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': 'error' },
  },
  {
    files: ['{app,components,lib/client}/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended, next.configs['core-web-vitals']],
  },
  {
    // The engine's inner loops read typed arrays at indices that are in range by construction.
    files: ['lib/games/reversi/ai/**', 'scripts/train-reversi/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    files: ['{components,lib/client}/**', 'app/**/*.tsx', PURE].map((files) => [files, '**/*.{ts,tsx}']),
    ignores: TESTS,
    extends: [BROWSER_SOURCE],
    rules: { 'no-restricted-properties': ['error', ...COPYING_METHODS] },
  },
  {
    files: [PURE],
    ignores: TESTS,
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: AS_ARGUMENT },
        { object: 'performance', property: 'now', message: AS_ARGUMENT },
        { object: 'Math', property: 'random', message: AS_ARGUMENT },
        ...COPYING_METHODS,
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: AS_ARGUMENT },
      ],
    },
  },
  {
    files: ['{app,lib/server}/**'],
    ignores: [...TESTS, 'lib/server/platform/{db,embedded}/**'],
    rules: {
      'no-restricted-imports': ['error', { name: 'sql-template-tag', message: ONE_TAG }],
      'no-restricted-syntax': [
        'error',
        { selector: 'Identifier[name=/^\\$(query|execute)Raw/]', message: ONE_TAG },
      ],
    },
  },
  {
    // A pattern that backtracks can hold the thread that takes moves for seconds.
    plugins: { regexp },
    rules: {
      'regexp/no-super-linear-backtracking': ['error', { report: 'potential' }],
      'regexp/no-super-linear-move': ['error', { report: 'potential' }],
    },
  },
  {
    // The benchmark installs its peers when it first runs. Until then they have no types.
    files: ['bench/peers/**'],
    extends: [fs.existsSync('bench/peers/node_modules') ? {} : tseslint.configs.disableTypeChecked],
  },
  {
    files: TESTS,
    extends: [tseslint.configs.disableTypeChecked],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off', '@typescript-eslint/no-explicit-any': 'off' },
  },
);
