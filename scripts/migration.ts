/** Writes the migration that takes the existing ones to `prisma/schema.prisma`: `npm run migration -- NAME`. */
import fs from 'node:fs';
import path from 'node:path';
import { MIGRATIONS_FOLDER } from '../lib/server/platform/storage/schema-engine';
import { pendingChanges } from './pending-changes';

const name = process.argv[2];
if (name === undefined || !/^[a-z0-9_]+$/.test(name)) {
  console.error('Name the migration in lower case, as in: npm run migration -- add_chat');
  process.exit(1);
}

const script = await pendingChanges();
if (script === null) {
  console.log('The migrations already match the schema.');
} else {
  const stamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
  const folder = path.join(MIGRATIONS_FOLDER, `${stamp}_${name}`);
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, 'migration.sql'), script);
  console.log(`Wrote ${path.relative('.', folder)}`);
}

// PGlite leaves timers behind, which would hold the process for ten seconds more.
process.exit(0);
