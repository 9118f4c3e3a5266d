import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { databaseTestsIn } from './scripts/database-tests.mjs';

type Options = TestProjectInlineConfiguration['test'];

const FOLDERS = ['components', 'lib', 'messages', 'scripts', 'e2e/api', 'e2e/faults'];
const named = (ending: string): string[] => FOLDERS.map((folder) => `${folder}/**/*.${ending}`);
const SLOW = named('slow.test.ts');
const WITH_DATABASE = databaseTestsIn(FOLDERS);

const LATE_OPTIMISER = 'e2e/support/late-optimiser.mjs';

/** Loading the server's modules and compiling PGlite take longer than most files' tests, so a worker does it once. */
const SHARED_PROCESS = {
  isolate: false,
  restoreMocks: true,
  unstubEnvs: true,
  setupFiles: ['e2e/support/shared-process.ts'],
};

const WITH_SERVER = {
  ...SHARED_PROCESS,
  setupFiles: [...SHARED_PROCESS.setupFiles, 'e2e/support/compiled-pglite.ts'],
  globalSetup: ['e2e/support/template.ts', 'e2e/support/shared-server.ts'],
};

const project = (name: string, options: Options): TestProjectInlineConfiguration => ({
  // Some tests load the route modules.
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    name,
    testTimeout: 180_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 20_000, interval: 20 } },
    include: [`e2e/${name}/*.test.ts`],
    ...options,
  },
});

export default defineConfig({
  test: {
    // Many tests wait for a server or the disk, so three keep two cores busy.
    maxWorkers: 3,
    projects: [
      project('unit', { ...SHARED_PROCESS, include: named('test.ts'), exclude: [...WITH_DATABASE, ...SLOW] }),
      project('server', { ...WITH_SERVER, include: WITH_DATABASE, exclude: SLOW }),
      project('slow', { ...WITH_SERVER, include: SLOW }),
      project('cluster', { setupFiles: [LATE_OPTIMISER] }),
      project('storage', { setupFiles: [LATE_OPTIMISER, 'e2e/support/compiled-pglite.ts'] }),
      project('services', { globalSetup: ['e2e/support/template.ts'] }),
      project('package', {}),
      project('reference', {}),
    ],
  },
});
