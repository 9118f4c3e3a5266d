import { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Logger } from '../logging/logger';
import { clientFor } from '../db/configured-client';
import type { Engine } from '../db/engine';
import { isForbidden } from '../failures/sql-state';
import { cannotStore, DatabaseUnavailable } from '../failures/unavailable';

const RETRY_MS = 500;
const PROOF_MS = 3000;

/** The longest that a query queues for a connection. */
const QUEUE_MS = 10_000;

/**
 * The network may drop one connection and spare the heartbeat's. No query takes this long, with its waits for locks, and
 * the pool closes an idle connection sooner.
 */
export const SILENCE_MS = 30_000;

/** A full disk still takes an update in place. Only a write that needs new pages, a megabyte here, shows room. */
const PROOF_OF_ROOM = 'BEGIN; CREATE TEMP TABLE room AS SELECT generate_series(1, 30000); ROLLBACK';
const PROOF_OF_LIFE = 'UPDATE "Pulse" SET "aliveAt" = "aliveAt"';

/**
 * The pool, behind a circuit breaker. When the database fails, every connection is cut and every query fails at once,
 * so nothing hangs and the pulse stops, which stops the clocks. It closes again when a trial write succeeds.
 */
export class Breaker {
  readonly pool: pg.Pool;
  private readonly sockets = new Set<Duplex>();
  private readonly stopping = new AbortController();
  private stopWatching: () => void;
  private recovery: Promise<void> | null = null;

  constructor(
    private readonly engine: Engine,
    private readonly log: Logger,
  ) {
    this.pool = new pg.Pool({
      ...engine.pool,
      connectionTimeoutMillis: QUEUE_MS,
      stream: (): Duplex => this.openSocket(),
    });
    // A lost connection fails the query that is on it or next to use it. Unheard, its event would end the process.
    this.pool.on('error', () => undefined);
    this.pool.on('connect', (client) => {
      client.on('error', () => undefined);
      client.connection.on('errorMessage', (error) => cannotStore(error) && this.trip(error));
    });
    this.stopWatching = this.watch();
  }

  get isUp(): boolean {
    return this.recovery === null;
  }

  async close(): Promise<void> {
    this.stopping.abort();
    await this.recovery;
    await this.pool.end();
    this.stopWatching();
  }

  private watch(): () => void {
    return this.engine.watch(PROOF_OF_LIFE, (cause) => this.trip(cause));
  }

  private openSocket(): Duplex {
    const socket = this.engine.pool.stream();
    this.sockets.add(socket.once('close', () => this.sockets.delete(socket)));
    if (socket instanceof Socket) socket.setTimeout(SILENCE_MS, () => cut(socket));
    // By the next tick `pg` listens for its errors.
    if (!this.isUp) process.nextTick(cut, socket);
    return socket;
  }

  private trip(cause: unknown): void {
    if (!this.isUp) return;
    this.stopWatching();
    this.recovery = this.recover(cause);
    this.sockets.forEach(cut);
  }

  private async recover(cause: unknown): Promise<void> {
    const since = Date.now();
    this.log.error({ cause }, 'the database is unavailable');
    let needsRoom = cannotStore(cause);
    for (let told = String(cause); ;) {
      await sleep(RETRY_MS);
      if (this.stopping.signal.aborted) return;
      try {
        await this.engine.revive();
        await (needsRoom ? this.proveRoom() : this.prove(PROOF_OF_LIFE));
        break;
      } catch (error) {
        needsRoom ||= cannotStore(error);
        if (String(error) !== told) this.log.error({ cause: error }, 'the database is still unavailable');
        told = String(error);
      }
    }
    this.log.warn({ ms: Date.now() - since }, 'the database is back');
    this.recovery = null;
    this.stopWatching = this.watch();
  }

  /** A role that may not create temporary tables can only show that it writes at all. */
  private proveRoom(): Promise<void> {
    return this.prove(PROOF_OF_ROOM).catch((error: unknown) => {
      if (!isForbidden(error)) throw error;
      return this.prove(PROOF_OF_LIFE);
    });
  }

  private async prove(statement: string): Promise<void> {
    const socket = this.engine.pool.stream();
    const client = clientFor({ ...this.engine.pool, stream: (): Duplex => socket }).on(
      'error',
      () => undefined,
    );
    const timer = setTimeout(cut, PROOF_MS, socket);
    try {
      await client.connect();
      await client.query(statement);
    } finally {
      await client.end();
      clearTimeout(timer);
    }
  }
}

function cut(socket: Duplex): void {
  socket.destroy(new DatabaseUnavailable('The database is not answering'));
}
