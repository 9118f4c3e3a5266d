/** Makes the migrated databases that `createScratch` copies. No server starts on one, so each copy gets its own secret. */
import './late-optimiser.mjs';
import fs from 'node:fs';
import path from 'node:path';
import { administer, createScratch } from '../../scripts/scratch';
import { digest } from '../../scripts/stale.mjs';

const CACHE = path.resolve('node_modules/.cache/parlor');
const INPUTS = [
  ...['prisma/migrations', 'package-lock.json'],
  ...['lib/server/platform/embedded', 'lib/server/platform/storage'],
];

/** Its imports are late because most runs need none of them. */
async function migrateAt(place: { dataDir: string; databaseUrl: string | undefined }) {
  const { withEngine } = await import('../../lib/server/platform/storage/database');
  const { migrate } = await import('../../lib/server/platform/storage/migrate');
  await withEngine(place, ({ pool }) => migrate(pool));
}

/** Creating it takes seconds, so it is kept for as long as what it is made from stays the same. */
async function embeddedTemplate() {
  const folder = path.join(CACHE, digest(INPUTS));
  if (fs.existsSync(folder)) return folder;
  fs.mkdirSync(CACHE, { recursive: true });
  const draft = fs.mkdtempSync(`${folder}-`);
  await migrateAt({ dataDir: draft, databaseUrl: undefined });
  try {
    fs.renameSync(draft, folder);
  } catch (error) {
    // Another run may have made it meanwhile.
    if (!fs.existsSync(folder)) throw error;
    fs.rmSync(draft, { recursive: true });
  }
  const outdated = fs.readdirSync(CACHE).filter((name) => !name.startsWith(path.basename(folder)));
  for (const name of outdated) fs.rmSync(path.join(CACHE, name), { recursive: true, force: true });
  return folder;
}

/** Returns the removal of what is not kept. */
export default async function createTemplates() {
  process.env.TEST_DATA_TEMPLATE = await embeddedTemplate();
  const postgres = process.env.TEST_DATABASE_URL;
  if (!postgres || process.env.TEST_DATABASE_TEMPLATE) return;

  const template = await createScratch(postgres);
  await migrateAt(template);
  const name = new URL(template.databaseUrl!).pathname.slice(1);
  // PostgreSQL copies no database that has a connection, and a pooler would keep one.
  await administer(
    postgres,
    `ALTER DATABASE ${name} ALLOW_CONNECTIONS false`,
    `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '${name}'`,
  );
  process.env.TEST_DATABASE_TEMPLATE = name;
  return template.remove;
}
