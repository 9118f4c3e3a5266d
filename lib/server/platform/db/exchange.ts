import pg, { type Connection, type PoolClient, type Submittable } from 'pg';
import { isRolledBack } from '../failures/sql-state';
import { ConfiguredClient } from './configured-client';
import { raw, type Sql } from './sql';

export type Rows = Record<string, unknown>[];

interface Field {
  name: string;
  dataTypeID: Parameters<typeof pg.types.getTypeParser>[0];
}

/** Each text has one name, and each connection has prepared some of them. */
const names = new Map<string, string>();
const prepared = new WeakMap<Connection, Set<string>>();

function nameOf(text: string): string {
  const name = names.get(text) ?? `parlor_${names.size}`;
  names.set(text, name);
  return name;
}

/** Times are stored in UTC with no zone, which `pg` would read as local time. */
function parseValue(text: string, type: Field['dataTypeID']): unknown {
  if (type === pg.types.builtins.TIMESTAMP) return new Date(`${text}Z`);
  return (pg.types.getTypeParser(type) as (text: string) => unknown)(text);
}

/**
 * Several statements in one round trip. They share one Sync message, which makes PostgreSQL run them as one transaction.
 * `pg` ends each of its own queries with a Sync, and lets a `Submittable` such as this speak the protocol itself.
 */
class Exchange implements Submittable {
  private readonly results: Rows[] = [];
  /** Prepared by this exchange. After an error they may or may not exist, so the next closes them first. */
  private readonly unproven: string[] = [];
  private rows: Rows = [];
  private fields: Field[] = [];

  constructor(
    private readonly statements: readonly Sql[],
    private readonly mayPrepare: boolean,
    private readonly resolve: (results: Rows[]) => void,
    private readonly reject: (error: unknown) => void,
  ) {}

  submit(connection: Connection): void {
    const known = prepared.get(connection) ?? new Set<string>();
    prepared.set(connection, known);
    connection.stream.cork();
    for (const { text, values } of this.statements) {
      const name = this.mayPrepare ? nameOf(text) : '';
      if (!this.mayPrepare) {
        connection.parse({ name, text, types: [] }, true);
      } else if (!known.has(name)) {
        known.add(name);
        this.unproven.push(name);
        connection.close({ type: 'S', name }, true);
        connection.parse({ name, text, types: [] }, true);
      }
      const given = values as (string | number | boolean | null)[];
      connection.bind({ statement: name, values: given.map((value) => value?.toString()) }, true);
      connection.describe({ type: 'P' }, true);
      connection.execute(null, true);
    }
    connection.sync();
    connection.stream.uncork();
  }

  handleRowDescription({ fields }: { fields: Field[] }): void {
    this.fields = fields;
  }

  handleDataRow({ fields: texts }: { fields: (string | null)[] }): void {
    const row: Rows[number] = {};
    this.fields.forEach(({ name, dataTypeID }, index) => {
      const text = texts[index] ?? null;
      row[name] = text === null ? null : parseValue(text, dataTypeID);
    });
    this.rows.push(row);
  }

  handleCommandComplete(): void {
    this.results.push(this.rows);
    this.rows = [];
  }

  handleError(error: unknown, connection: Connection): void {
    for (const name of this.unproven) prepared.get(connection)?.delete(name);
    this.reject(error);
  }

  /** Only now has the transaction committed. */
  handleReadyForQuery(): void {
    this.resolve(this.results);
  }
}

/**
 * Runs statements as one transaction, and gives the client back to its pool. A statement's text must not depend on its
 * values, because it stays prepared for as long as the connection lives. Behind a pooler nothing is prepared by name: the
 * next transaction may get a session that lacks the name, or has another client's statement under it.
 */
export async function exchange(client: PoolClient, statements: readonly Sql[]): Promise<Rows[]> {
  const opening = client instanceof ConfiguredClient ? client.opening?.extended : undefined;
  const all = opening ? [...opening.map(raw), ...statements] : statements;
  try {
    const results = await new Promise<Rows[]>((resolve, reject) => {
      client.query(new Exchange(all, !opening, resolve, reject));
    });
    client.release();
    return opening ? results.slice(opening.length) : results;
  } catch (error) {
    // A lost race is routine, and leaves the connection as good as new.
    client.release(!isRolledBack(error));
    throw error;
  }
}
