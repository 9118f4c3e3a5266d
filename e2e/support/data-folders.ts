import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { listTables } from '../../lib/server/node/backup/catalog';
import { StartError } from '../../lib/server/platform/base/start-error';
import { explainDatabase } from '../../lib/server/platform/failures/damaged';
import { createLogger } from '../../lib/server/platform/logging/logger';
import { openDatabase } from '../../lib/server/platform/storage/database';
import { findSecret, settleSecret } from '../../lib/server/platform/storage/secret';
import { createScratch } from '../../scripts/scratch';
import { ownStorage } from './own-server';
import { unpackReleased } from './released';

export const remove = (file: string) => fs.rmSync(file, { recursive: true, force: true });

export function empty(file: string) {
  if (fs.statSync(file).isFile()) fs.truncateSync(file);
  else for (const name of fs.readdirSync(file)) remove(path.join(file, name));
}

export const scramble = (file: string) =>
  fs.writeFileSync(file, Buffer.alloc(fs.statSync(file).size, 'damage'));

export const cutInHalf = (file: string) => fs.truncateSync(file, fs.statSync(file).size / 2);

export const entriesOf = (folder: string) =>
  fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();

/** Differs once anything in the folder has been written, made or removed. */
export function stateOf(folder: string) {
  return entriesOf(folder).map((name) => {
    const stats = fs.statSync(path.join(folder, name));
    return stats.isFile() ? `${name} ${stats.size} ${stats.mtimeMs}` : name;
  });
}

/** The data folder of a released version, and a way to start servers on it. */
export async function releasedStorage() {
  const storage = await ownStorage('');
  empty(storage.scratch.dataDir);
  unpackReleased(storage.scratch.dataDir);
  return storage;
}

/** Opens a data folder as a server does. Gives all that it holds, and the file of each table and index. */
export async function openFolder(dataDir: string) {
  const place = { dataDir, databaseUrl: undefined };
  const vet = (session: Parameters<typeof findSecret>[0]) => findSecret(session, place);
  const { pool, close } = await openDatabase(place, createLogger('silent'), () => undefined, vet).catch(
    explainDatabase,
  );
  try {
    const content: Record<string, unknown> = { secret: await settleSecret(pool, place) };
    for (const { name } of await listTables(pool))
      content[name] = (await pool.query(`SELECT t::text FROM "${name}" t ORDER BY 1`)).rows;
    const { rows } = await pool.query(
      `SELECT relname, 'database/' || pg_relation_filepath(oid) AS file FROM pg_class`,
    );
    return { content, files: Object.fromEntries(rows.map(({ relname, file }) => [relname, file as string])) };
  } finally {
    await close();
  }
}

export async function copyOf(dataDir: string) {
  const scratch = await createScratch('');
  onTestFinished(scratch.remove);
  empty(scratch.dataDir);
  fs.cpSync(dataDir, scratch.dataDir, { recursive: true });
  return scratch.dataDir;
}

/**
 * Harms one entry of a copy of `original` at a time. Each time the copy opens with `content`, or is refused in one line
 * and stays as it was. Returns the cases that opened.
 */
export async function harmInTurn(original: string, content: unknown, cases: [typeof remove, string][]) {
  const dataDir = await copyOf(original);
  const putBack = (name: string) =>
    fs.cpSync(path.join(original, name), path.join(dataDir, name), { recursive: true });
  const opened: string[] = [];
  for (const [harm, name] of cases) {
    const label = `${harm.name} ${name}`;
    harm(path.join(dataDir, name));
    const before = stateOf(dataDir);
    const outcome = await openFolder(dataDir).catch((error: Error) => error);
    if (outcome instanceof Error) {
      expect.soft(outcome, label).toBeInstanceOf(StartError);
      expect.soft(outcome.message, label).toMatch(/^.*(is damaged: \w|is missing\. ).*(Put|put) .*back.*$/);
      expect.soft(stateOf(dataDir), label).toEqual(before);
      putBack(name);
    } else {
      expect.soft(outcome.content, label).toEqual(content);
      opened.push(label);
      empty(dataDir);
      putBack('.');
    }
  }
  return opened;
}
