import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { beforeAll, expect, it } from 'vitest';

/** The rule that each set of files breaks. A file is given as its path and what it imports, as types. */
const PLANTED: [string, ...string[]][] = [
  ['layers', 'lib/games/a lib/match/b'],
  ['layers', 'lib/server/play/rooms/c lib/server/features/chat/d'],
  ['layers', 'lib/server/api/http/e lib/server/node/wiring/f'],
  ['layers', 'components/ui/g components/shell/h'],
  ['layers', 'components/lobby/i lib/server/node/j'],
  ['kit-needs-no-server', 'lib/kit/duel/aa lib/server/platform/base/ab'],
  ['games-only-through-registries', 'lib/match/k lib/games/reversi/l'],
  ['games-apart', 'components/games/rps/m lib/games/reversi/n'],
  ['pure-code-needs-only-zod', 'lib/room/o node_modules/react/index'],
  ['pusher-js-only-in-client', 'components/chat/p node_modules/pusher-js/index'],
  [
    'no-cycle',
    'lib/server/play/ratings/q lib/server/play/ratings/r',
    'lib/server/play/ratings/r lib/server/play/ratings/q',
  ],
  [
    'no-cycle-of-folders',
    'lib/server/features/one/s lib/server/features/two/t',
    'lib/server/features/two/u lib/server/features/one/v',
  ],
  ['no-cycle-of-folders', 'components/match/w components/room/x', 'components/room/y components/match/z'],
];

let violations: { from: string; rule: { name: string } }[];

beforeAll(async () => {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'parlor-layers-'));
  const append = (file: string, text: string) => {
    fs.mkdirSync(path.dirname(path.join(cwd, file)), { recursive: true });
    fs.appendFileSync(path.join(cwd, file), text);
  };
  append('tsconfig.json', '{}');
  for (const [from, to] of PLANTED.flatMap(([, ...imports]) => imports.map((each) => each.split(' ')))) {
    append(`${from}.ts`, `import type { T } from './${path.relative(path.dirname(from!), to!)}';\n`);
    append(`${to}.ts`, '');
  }
  const words = [
    'components',
    'lib',
    '--config',
    path.resolve('.dependency-cruiser.mjs'),
    '--output-type',
    'json',
  ];
  const report = await new Promise<string>((resolve) =>
    execFile(path.resolve('node_modules/.bin/depcruise'), words, { cwd }, (_, out) => resolve(out)),
  );
  fs.rmSync(cwd, { recursive: true });
  violations = JSON.parse(report).summary.violations;
});

it.each(PLANTED)('finds that %s is broken by %s', (rule, ...imports) => {
  const files = imports.map((each) => `${each.split(' ')[0]}.ts`);
  const found = violations.filter(({ from }) =>
    files.some((file) => file === from || path.dirname(file) === from),
  );
  expect(found.map(({ rule }) => rule.name)).toContain(rule);
});

it.each([
  ['lib/match/x.ts', 'Date.now();', 'no-restricted-properties'],
  ['lib/games/x.ts', 'Math.random();', 'no-restricted-properties'],
  ['lib/server/play/x.ts', 'db.$queryRaw();', 'no-restricted-syntax'],
])('in %s, forbids %s', async (filePath, code, rule) => {
  const [result] = await new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked }).lintText(code, {
    filePath,
  });
  expect(result!.messages.map(({ ruleId }) => ruleId)).toEqual([rule]);
});
