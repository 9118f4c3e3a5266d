import type { BuildOptions } from 'esbuild';
import manifest from '#package';

const common: BuildOptions = {
  outdir: 'dist',
  bundle: true,
  // An installed Parlor has only these. What it takes from any other package is bundled.
  external: Object.keys(manifest.dependencies),
  platform: 'node',
  target: 'node20',
  sourcemap: true,
  logLevel: 'warning',
};

/** Bundled packages that are CommonJS, such as next-auth, require Node's own modules. */
const REQUIRE = "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);";

/** What runs outside Next.js: the command line, the server with its APIs, and what starts its renderer and its database. */
export const serverBundle: BuildOptions = {
  ...common,
  entryPoints: {
    parlor: 'parlor.ts',
    renderer: 'lib/server/node/renderer/main.ts',
    'database-worker': 'lib/server/platform/embedded/worker.ts',
  },
  format: 'esm',
  banner: { js: REQUIRE },
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
};

/**
 * The threads that compute. A bundle's top-level names are all `var`, which V8 takes for constants inside
 * CommonJS's wrapper function but not in a module. That makes the Reversi solver a third faster.
 */
export const engineBundle: BuildOptions = {
  ...common,
  entryPoints: {
    'ai-worker': 'lib/server/platform/threads/opponent-worker.ts',
    'analysis-worker': 'lib/server/platform/threads/analysis-worker.ts',
    'import-worker': 'lib/server/platform/threads/import-worker.ts',
    'pairing-worker': 'lib/server/platform/threads/pairing-worker.ts',
  },
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  footer: { js: 'module.exports = module.exports.default;' },
};

/** The bot kit, with every package that it uses. It is wrapped in a function for the same reason as the threads. */
export const kitBundle: BuildOptions = {
  ...common,
  entryPoints: ['parlor-bot.ts'],
  external: [],
  format: 'iife',
  outExtension: { '.js': '.mjs' },
  banner: { js: REQUIRE },
  sourcemap: false,
};

/** The API reference needs two files of a package that is eight times their size. */
export const referenceFiles: BuildOptions = {
  outdir: 'dist/reference',
  entryPoints: ['swagger-ui.css', 'swagger-ui-bundle.js', 'LICENSE', 'NOTICE'].map(
    (name) => `node_modules/swagger-ui-dist/${name}`,
  ),
  loader: { '.css': 'copy', '.js': 'copy', '': 'copy' },
  logLevel: 'warning',
};

export const BUNDLES = [serverBundle, engineBundle, kitBundle, referenceFiles];
