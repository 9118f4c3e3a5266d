import './lazy-wasm.mjs';
import { withEngine } from '../../lib/server/platform/storage/database';
import { migrate } from '../../lib/server/platform/storage/migrate';
import { createScratch } from '../../scripts/scratch';

/** Creates one embedded database for a run, which `createScratch` then copies. Returns its removal. */
export default async function createTemplate() {
  const template = await createScratch('');
  // No server starts on it, so each copy gets a secret of its own.
  await withEngine(template, ({ pool }) => migrate(pool));
  process.env.TEST_DATA_TEMPLATE = template.dataDir;
  return template.remove;
}
