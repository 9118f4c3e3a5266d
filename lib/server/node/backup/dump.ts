import pg from 'pg';
import { attempt, readTable } from '../../platform/storage/salvage';
import { generatedSecret, type SecretSettings } from '../../platform/storage/secret';
import { listTables, readSequences } from './catalog';
import { FORMAT, type EndLine, type Header, type TableLine } from './format';

function lineOf(value: Header | TableLine | EndLine): string {
  return `${JSON.stringify(value)}\n`;
}

/**
 * The text of a backup, from a session that has begun reading. It changes nothing, so data of any version is saved as
 * it is. `damage` is what is known to be wrong so far, and gains whatever cannot be read.
 */
export async function* dump(
  session: pg.Pool,
  settings: SecretSettings,
  migrations: string[],
  damage: string[],
): AsyncGenerator<string> {
  const report = (finding: string): void => void damage.push(finding);
  const secret = await attempt(session, 'the secret', report, (client) => generatedSecret(client, settings));
  yield lineOf({ ...FORMAT, createdAt: new Date().toISOString(), migrations, secret: secret ?? null });

  let rows = 0;
  for (const { name, columns } of await listTables(session)) {
    yield lineOf({ table: name, columns: columns.map((column) => column.name) });
    const values = columns.map((column) => `${pg.escapeIdentifier(column.name)}::text`);
    const selection = `to_json(ARRAY[${values.join()}])::text AS line`;
    for await (const batch of readTable<{ line: string }>(session, name, selection, report)) {
      rows += batch.length;
      yield batch.map(({ line }) => `${line}\n`).join('');
    }
  }
  const sequences = (await attempt(session, 'the sequences', report, readSequences)) ?? {};
  yield lineOf({ rows, sequences, damage: damage.length > 0 ? damage : undefined });
}
