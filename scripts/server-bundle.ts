import type { BuildOptions } from 'esbuild';

/** What runs outside Next.js: the server itself, its threads and the operator's commands. */
export const serverBundle: BuildOptions = {
  entryPoints: {
    server: 'server.ts',
    admin: 'admin.ts',
    'database-worker': 'lib/server/db/embedded/worker.ts',
    'ai-worker': 'lib/server/ai/worker.ts',
    'analysis-worker': 'lib/server/analysis/worker.ts',
  },
  outdir: 'dist',
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  sourcemap: true,
  logLevel: 'warning',
};
