// The import rules of docs/architecture.md, as ESLint configuration.
import fs from 'node:fs';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';

const GAMES = 'lib/games';
const PURE = [GAMES, 'lib/match', 'lib/room', 'lib/tournament'];
const SHARED = [...PURE, 'lib/protocol'];

/** What each folder may import besides itself. */
const LAYERS = {
  [GAMES]: [],
  'lib/match': [GAMES],
  'lib/room': [GAMES],
  'lib/tournament': [GAMES],
  'lib/protocol': PURE,
  'lib/server': SHARED,
  'lib/client': SHARED,
  components: [...SHARED, 'lib/client'],
};

const everyLayer = [...Object.keys(LAYERS), 'app'];

const layerZones = Object.entries(LAYERS).map(([layer, allowed]) => ({
  target: layer,
  from: everyLayer.filter((other) => other !== layer && !allowed.some((each) => each === other)),
  message: 'Imports run one way: see docs/architecture.md.',
}));

/**
 * @param {string} parent
 * @returns {string[]}
 */
function foldersIn(parent) {
  const entries = fs.readdirSync(parent, { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
}

const gameNames = foldersIn(GAMES);

/** The capabilities that exist for particular games. */
const ONE_GAME = ['analysis', 'classic', 'coach', 'solo'];

/**
 * @param {string} game
 * @returns {string[]}
 */
const foldersOf = (game) => [`${GAMES}/${game}`, `components/games/${game}`];

const gameZones = gameNames.map((game) => ({
  target: [
    ...gameNames.filter((other) => other !== game).flatMap(foldersOf),
    ...['lib/match', 'lib/room', 'lib/tournament', 'lib/protocol', 'lib/client'],
    ...foldersIn('lib/server')
      .filter((name) => !ONE_GAME.includes(name))
      .map((name) => `lib/server/${name}`),
    ...['ui', 'shell', 'lobby', 'room', 'match'].map((folder) => `components/${folder}`),
  ],
  from: foldersOf(game),
  message: 'The core knows a game only through the registries.',
}));

const pusherJs = { name: 'pusher-js', message: 'Only lib/client uses pusher-js.' };
const asArgument = 'Pure code takes time and chance as arguments.';

/** @type {import('eslint').Linter.Config[]} */
export const layerRules = [
  {
    files: ['{app,components,lib}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    plugins: { 'import-x': importX },
    settings: { 'import-x/resolver-next': [createTypeScriptImportResolver()] },
    rules: { 'import-x/no-restricted-paths': ['error', { zones: [...layerZones, ...gameZones] }] },
  },
  {
    files: ['{app,components,lib}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts', 'lib/client/**'],
    rules: { 'no-restricted-imports': ['error', pusherJs] },
  },
  {
    files: SHARED.map((folder) => `${folder}/**/*.ts`),
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^(?!\\.|zod$)', message: 'Pure code needs no package but zod.' }] },
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: asArgument },
        { object: 'performance', property: 'now', message: asArgument },
        { object: 'Math', property: 'random', message: asArgument },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: asArgument },
      ],
    },
  },
];
