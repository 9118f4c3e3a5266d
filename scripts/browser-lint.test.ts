import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ESLint } from 'eslint';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { BROWSER_BUILD } from './browser-lint.mjs';

/** A file, code in it that some target cannot run, and a word of the complaint. */
const PLANTED = [
  ['lib/client/any.ts', 'AbortSignal.any([]);', 'AbortSignal.any'],
  ['lib/client/activation.ts', 'navigator.userActivation;', 'userActivation'],
  ['components/attribute.tsx', '<nav popover="auto" />;', 'popover'],
  ['components/member.tsx', "document.querySelector('nav')?.hidePopover();", 'hidePopover'],
  ['components/worker.ts', "new Worker('a', { type: 'module' });", 'module'],
  ['app/page.tsx', '<search />;', 'search'],
  ['lib/match/shared.ts', '(list: readonly number[]) => list.toSorted();', 'toSorted'],
] as const;

// A project of its own, because the types of the real one take many seconds to load.
const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'parlor-lint-'));
const source = new ESLint({
  cwd,
  overrideConfigFile: path.resolve('eslint.config.mjs'),
  overrideConfig: { languageOptions: { parserOptions: { tsconfigRootDir: cwd } } },
  ruleFilter: ({ ruleId }) => /use-baseline|no-restricted-properties/.test(ruleId),
});
const build = new ESLint({ overrideConfigFile: true, overrideConfig: BROWSER_BUILD });

const complaints = (results: ESLint.LintResult[]) =>
  results.flatMap(({ filePath, messages }) => messages.map(({ message }) => `${message} (${filePath})`));

beforeAll(() => {
  const compilerOptions = { strict: true, lib: ['ES2023', 'DOM'], types: [], jsx: 'preserve' };
  fs.writeFileSync(path.join(cwd, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  for (const [file, code] of PLANTED) {
    fs.mkdirSync(path.dirname(path.join(cwd, file)), { recursive: true });
    fs.writeFileSync(path.join(cwd, file), code);
  }
});
afterAll(() => fs.rmSync(cwd, { recursive: true }));

it.each(PLANTED)('in %s, refuses %s', async (file, _, word) => {
  const [result] = await source.lintFiles(file);
  expect(result!.messages).toMatchObject([{ severity: 2, message: expect.stringContaining(word) }]);
});

it.each([
  ['a.css', 'a:has(b){color:red}', "'has'"],
  [
    'a.css',
    '@supports (color:color-mix(in lab, red, red)){a{fill:color-mix(in oklab,red,blue)}}',
    'color-mix',
  ],
  ['a.js', 'Promise.withResolvers()', 'withResolvers'],
])('in a built %s, refuses %s', async (filePath, code, word) => {
  expect(complaints(await build.lintText(code, { filePath }))).toEqual([expect.stringContaining(word)]);
});

it('finds nothing in the build that a target lacks', async () => {
  const results = await build.lintFiles(['.next/static/**/*.js', '.next/static/**/*.css']);
  expect(complaints(results)).toEqual([]);
});
