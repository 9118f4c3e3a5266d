import fs from 'node:fs';
import { buildSync } from 'esbuild';
import { PAGE_KEYS_FILE } from '../lib/server/api/pages/page-keys';
import { keysByPage } from '../messages/by-page';
import { compressChunks } from './compress';
import { runQuietly } from './run-quietly.mjs';
import { BUNDLES } from './server-bundle';
import { runIfStale } from './stale.mjs';

const SITE_SOURCES = [
  ...['app', 'components', 'lib', 'messages'],
  ...['next.config.mjs', 'postcss.config.mjs', 'tailwind.config.ts', 'tsconfig.json', 'package-lock.json'],
  '.browserslistrc',
];

runIfStale({ progress: 'Building the site…', inputs: SITE_SOURCES, output: '.next' }, () => {
  const keys = keysByPage();
  runQuietly('next build', { NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' });
  compressChunks();
  fs.writeFileSync(PAGE_KEYS_FILE, JSON.stringify(keys));
});

// This takes a few milliseconds, so it is not worth a stamp.
fs.rmSync('dist', { recursive: true, force: true });
for (const bundle of BUNDLES) buildSync(bundle);
