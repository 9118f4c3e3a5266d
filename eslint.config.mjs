import fs from 'node:fs';
import js from '@eslint/js';
import next from '@next/eslint-plugin-next';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { layerRules } from './scripts/layers.mjs';

const TESTS = ['**/*.test.ts', 'e2e/**'];

export default defineConfig(
  globalIgnores([
    '**/.next',
    '**/dist',
    'data',
    'test-results',
    'lib/server/platform/db/generated',
    'next-env.d.ts',
  ]),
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
  layerRules,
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
