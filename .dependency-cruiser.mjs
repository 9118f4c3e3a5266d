// The import rules of docs/architecture.md. They count imports of types too.

const PURE = ['games', 'match', 'room', 'tournament', 'protocol'].join('|');
const SERVER_LAYERS = ['platform', 'people', 'play', 'features', 'api', 'node'];
const COMPONENT_LAYERS = [
  'ui',
  'session|players|game-kit',
  'games',
  'terms|chat|match|tournaments|room|inbox|lobby|rules|profiles|puzzles|account|moderation',
  'shell',
];

const ONE_GAME = '^(?:lib|components)/games/([^/]+)/';
/** The registries, and what exists for one game alone. */
const KNOWS_GAMES = [
  '^(lib|components)/games/',
  '^lib/protocol/games/',
  '^lib/kit/reversi/',
  '^components/puzzles/',
  '^lib/server/(platform/threads|features/(coach|lessons|puzzles|solo)|api/classic)/',
  '^app/',
];

/** @typedef {import('dependency-cruiser').IForbiddenRuleType} Rule */

/** @type {(name: string, from: object, to: object) => Rule} */
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

/** @type {(parent: string, layers: string[]) => Rule[]} */
const inOrder = (parent, layers) =>
  layers
    .slice(0, -1)
    .map((layer, index) =>
      forbid(
        'layers',
        { path: `^${parent}/(${layer})/` },
        { path: `^${parent}/(${layers.slice(index + 1).join('|')})/` },
      ),
    );

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    ...inOrder('lib', ['games', 'match|room|tournament', 'protocol', 'server|client|kit']),
    ...inOrder('lib/server', SERVER_LAYERS),
    ...inOrder('components', COMPONENT_LAYERS),
    forbid('layers', { path: '^lib/' }, { path: '^(components|app)/' }),
    forbid('layers', { path: '^(lib/client|components)/' }, { path: '^(lib/server|app)/' }),
    forbid('layers', { path: '^lib/server/' }, { path: '^lib/client/' }),
    forbid('layers', { path: '^(lib/(server|client)|components|app)/' }, { path: '^lib/kit/' }),
    forbid(
      'kit-needs-no-server',
      { path: '^lib/kit/' },
      { path: '^(lib/(server|client)/|node_modules/(next|react|pg)/)' },
    ),
    forbid('no-cycle', {}, { circular: true }),
    { ...forbid('no-cycle-of-folders', { path: '^(lib|components)/' }, { circular: true }), scope: 'folder' },
    forbid('games-only-through-registries', { pathNot: KNOWS_GAMES }, { path: ONE_GAME }),
    forbid('games-apart', { path: ONE_GAME }, { path: ONE_GAME, pathNot: '^(lib|components)/games/$1/' }),
    forbid(
      'pure-code-needs-only-zod',
      { path: `^lib/(${PURE})/` },
      { pathNot: ['^(lib|messages)/', '^node_modules/zod/'] },
    ),
    forbid(
      'opening-lists-stay-on-the-server',
      { path: '^(lib/client|components)/' },
      { path: '/openings/balanced\\.json$', reachable: true },
    ),
    forbid(
      'engine-only-in-its-worker',
      { path: '^(lib/client|components)/', pathNot: '/engine/worker\\.ts$' },
      { path: '^lib/games/reversi/ai/', dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'solutions-stay-on-the-server',
      { path: '^(lib/client|components)/' },
      { path: '/puzzles/list\\.json$', reachable: true },
    ),
    forbid('pusher-js-only-in-client', { pathNot: '^lib/client/' }, { path: '^node_modules/pusher-js/' }),
  ],
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    doNotFollow: { path: 'node_modules' },
    exclude: { path: ['\\.test\\.ts$', '/generated/'] },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
