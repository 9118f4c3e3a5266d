import type { Pool, PoolClient } from 'pg';
import { isRolledBack } from '../failures/sql-state';
import { exchange, type Rows } from './exchange';
import { sql, type Sql } from './sql';

/** A plan is kept. One that was made while a table was small would go on scanning it as it grows. */
export const BY_INDEX = sql`SELECT set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true)`;

/** A group holds up every match on its node, so it does not wait for a lock. Nor can two groups deadlock. */
const IMPATIENT = sql`${BY_INDEX}, set_config('lock_timeout', '50ms', true)`;

/** Bounds the time of a group in a rush. All the moves in it are one statement. */
const MAX_GROUP = 100;

interface Waiting {
  compose: () => Sql;
  resolve: (rows: Rows | Promise<Rows>) => void;
  reject: (error: unknown) => void;
}

/**
 * Runs the statements of a match's life, which are composed by hand and prepared. Prisma spends over four times the CPU
 * on a call, and would need some twenty calls for a match where these need four.
 */
export class Statements {
  private readonly waiting: Waiting[] = [];
  private isDraining = false;

  constructor(private readonly pool: Pool) {}

  /** In a transaction of its own. */
  async alone<Row extends object>(statement: Sql): Promise<Row[]> {
    const [, rows] = await exchange(await this.pool.connect(), [BY_INDEX, statement]);
    return rows as Row[];
  }

  /**
   * Group commit: the statements that gather during one transaction all go into the next, and nothing waits for a group
   * to fill. `compose` is called as the group leaves. A rejection leaves the commit in doubt.
   */
  grouped<Row extends object>(compose: () => Sql): Promise<Row[]> {
    return new Promise<Rows>((resolve, reject) => {
      this.waiting.push({ compose, resolve, reject });
      if (this.isDraining) return;
      this.isDraining = true;
      // Lets in the commands that have already arrived on other sockets.
      setImmediate(() => void this.drain());
    }) as Promise<Row[]>;
  }

  private async drain(): Promise<void> {
    while (this.waiting.length > 0) {
      try {
        await this.send(await this.pool.connect());
      } catch (error) {
        for (const { reject } of this.waiting.splice(0)) reject(error);
      }
    }
    this.isDraining = false;
  }

  private async send(client: PoolClient): Promise<void> {
    const group = this.waiting
      .splice(0, MAX_GROUP)
      .map(({ compose, resolve, reject }) => ({ statement: compose(), resolve, reject }));
    try {
      const [, ...results] = await exchange(client, [IMPATIENT, ...group.map(({ statement }) => statement)]);
      const answer = (): void => group.forEach(({ resolve }, index) => resolve(results[index] ?? []));
      // A group that is waiting leaves first, so that the database works while these are answered.
      if (this.waiting.length > 0) setImmediate(answer);
      else answer();
    } catch (error) {
      // Each tries again alone, so that one that is bad or blocked does not fail its neighbours.
      if (isRolledBack(error)) for (const { statement, resolve } of group) resolve(this.alone(statement));
      else for (const { reject } of group) reject(error);
    }
  }
}
