import fs from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { NO_FILTERS, openSchemaEngine, readMigrations } from '../lib/server/platform/storage/schema-engine';
import { projectPath } from '../lib/server/platform/base/project-root';

/**
 * The SQL that the migrations lack to match the schema, or null. Prisma replays the migrations into the
 * database that it is given, so that must be an empty one in memory.
 */
export async function pendingChanges(): Promise<string | null> {
  const schema = projectPath('prisma', 'schema.prisma');
  const scratch = await PGlite.create();
  try {
    const engine = await openSchemaEngine(new PrismaPGlite(scratch));
    const { exitCode, stdout } = await engine.diff({
      from: { tag: 'migrations', ...(await readMigrations()) },
      to: { tag: 'schemaDatamodel', files: [{ path: schema, content: fs.readFileSync(schema, 'utf8') }] },
      script: true,
      exitCode: true,
      filters: NO_FILTERS,
    });
    return exitCode === 0 ? null : stdout;
  } finally {
    await scratch.close();
  }
}
