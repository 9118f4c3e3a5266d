import type { Duplex } from 'node:stream';
import type { ConnectionConfig } from './configured-client';
import type { Db } from './db';

/** A PostgreSQL to connect to: an outside server, or the embedded one. */
export interface Engine {
  pool: Omit<ConnectionConfig, 'stream'> & { stream: () => Duplex };
  /** The one that has the site's tables. */
  schema: string;
  /** Calls back when the engine dies or no longer runs `statement`. Returns the function that stops watching. */
  watch(statement: string, fail: (cause: unknown) => void): () => void;
  /** Does what can be done from here to bring a failed engine back. */
  revive(): Promise<void>;
  /** What to run every so often, where the engine does not look after itself. */
  upkeep(db: Db): Promise<unknown>;
  /** Copies an engine that no other process can reach into `snapshotFolder`. */
  snapshot(db: Db): Promise<void>;
  stop(): Promise<void>;
}

export async function withEngineOf<T>(
  starting: Promise<Engine>,
  work: (engine: Engine) => Promise<T>,
): Promise<T> {
  const engine = await starting;
  return work(engine).finally(() => engine.stop());
}
