import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, it } from 'vitest';
import { layerRules } from './layers.mjs';

const eslint = new ESLint({
  overrideConfigFile: true,
  overrideConfig: [tseslint.configs.base, ...layerRules],
});

it.each([
  ['lib/games/x.ts', "import '../match/elo';", 'import-x/no-restricted-paths'],
  ['lib/match/x.ts', "import '../games/reversi/rules';", 'import-x/no-restricted-paths'],
  ['components/x.ts', "import '@/lib/server/node/wiring/runtime';", 'import-x/no-restricted-paths'],
  ['components/x.ts', "import 'pusher-js';", 'no-restricted-imports'],
  ['lib/room/x.ts', "import 'react';", 'no-restricted-imports'],
  ['lib/match/x.ts', 'Date.now();', 'no-restricted-properties'],
  ['lib/games/x.ts', 'Math.random();', 'no-restricted-properties'],
])('in %s, forbids %s', async (filePath, code, rule) => {
  const [result] = await eslint.lintText(code, { filePath });
  expect(result!.messages.map(({ ruleId }) => ruleId)).toEqual([rule]);
});
