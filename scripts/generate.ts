import { listRouteFiles } from './route-files';
import { runQuietly } from './run-quietly.mjs';
import { runIfStale } from './stale.mjs';

listRouteFiles();

runIfStale(
  {
    progress: 'Generating the database client…',
    inputs: ['prisma/schema.prisma', 'package-lock.json'],
    output: 'lib/server/platform/db/generated',
  },
  () => {
    // `generate` needs no schema engine, yet downloads one unless this names a file. The other stops a version check.
    runQuietly('prisma generate', { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' });
  },
);
