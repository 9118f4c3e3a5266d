import { defineConfig } from 'vitest/config';

const PATIENT = {
  testTimeout: 90_000,
  hookTimeout: 90_000,
  expect: { poll: { timeout: 20_000, interval: 20 } },
};

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          ...PATIENT,
          name: 'unit',
          include: ['{lib,components,messages,scripts}/**/*.test.ts'],
          exclude: ['lib/server/**'],
        },
      },
      {
        // Some tests load the route modules.
        resolve: { alias: { '@': import.meta.dirname } },
        test: {
          ...PATIENT,
          name: 'server',
          include: ['lib/server/**/*.test.ts', 'e2e/{api,faults}/*.test.ts'],
          globalSetup: 'e2e/support/shared-server.ts',
        },
      },
      { test: { ...PATIENT, name: 'cluster', include: ['e2e/cluster/*.test.ts'] } },
      {
        test: {
          ...PATIENT,
          name: 'storage',
          include: ['e2e/storage/*.test.ts'],
          setupFiles: 'e2e/support/compiled-pglite.ts',
        },
      },
      { test: { ...PATIENT, name: 'package', include: ['e2e/package/*.test.ts'] } },
      { test: { ...PATIENT, name: 'reference', include: ['e2e/reference/*.test.ts'] } },
    ],
  },
});
