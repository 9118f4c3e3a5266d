import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import pg from 'pg';

/** Somewhere for a test or a benchmark to keep data, apart from any real data. */
export interface Scratch {
  dataDir: string;
  databaseUrl: string | undefined;
  remove(): Promise<void>;
}

export async function administer(url: string, ...statements: string[]): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    for (const statement of statements) await client.query(statement);
  } finally {
    await client.end();
  }
}

/**
 * A new data folder, and with `TEST_DATABASE_URL` a new database on that PostgreSQL server. Creating and migrating
 * a database is slow, so it is copied from the folder `TEST_DATA_TEMPLATE`, or from that server's database
 * `TEST_DATABASE_TEMPLATE`, where those are set.
 */
export async function createScratch(postgres = process.env.TEST_DATABASE_URL): Promise<Scratch> {
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'parlor-'));
  const name = `parlor_${randomUUID().replaceAll('-', '')}`;
  const template = process.env.TEST_DATA_TEMPLATE;
  const original =
    postgres === process.env.TEST_DATABASE_URL ? process.env.TEST_DATABASE_TEMPLATE : undefined;
  if (postgres) await administer(postgres, `CREATE DATABASE ${name} TEMPLATE ${original ?? 'DEFAULT'}`);
  else if (template)
    fs.cpSync(path.join(template, 'database'), path.join(dataDir, 'database'), { recursive: true });
  return {
    dataDir,
    databaseUrl: postgres ? Object.assign(new URL(postgres), { pathname: name }).href : undefined,
    async remove(): Promise<void> {
      fs.rmSync(dataDir, { recursive: true, force: true });
      if (postgres) await administer(postgres, `DROP DATABASE ${name} WITH (FORCE)`);
    },
  };
}
