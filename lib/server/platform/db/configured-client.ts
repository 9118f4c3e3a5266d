import pg, { type ClientConfig, type Connection, type PoolConfig } from 'pg';

/** PostgreSQL's own settings, by name. That of `search_path` is one schema's name. */
export type SessionSettings = Readonly<Record<string, string>>;

export interface ConnectionConfig extends PoolConfig {
  settings?: SessionSettings;
  /** What goes over `settings` for a migration, a backup and the like. */
  forLongWork?: SessionSettings;
}

/** Locks and keys decide Parlor's races, and each statement must see what the winner wrote. */
const ISOLATION = 'read committed';

/** The server drops a node that is cut off, with its locks, in half a minute. Its default is over two hours. */
const KEEP_ALIVE = {
  tcp_keepalives_idle: '10',
  tcp_keepalives_interval: '5',
  tcp_keepalives_count: '3',
  tcp_user_timeout: '25s',
};

/** The statements that give a transaction its settings. Each protocol of PostgreSQL's needs its own form. */
interface Opening {
  simple: readonly string[];
  extended: readonly string[];
}

function assignments(scope: 'LOCAL' | 'SESSION', settings: SessionSettings): string[] {
  return Object.entries(settings).map(([name, value]) => `SET ${scope} ${name} = ${pg.escapeLiteral(value)}`);
}

function openingFor(settings: SessionSettings): Opening {
  const isolate = `SET transaction_isolation = '${ISOLATION}'`;
  const calls = Object.entries(settings).map(([name, value]) => {
    const text = name === 'search_path' ? pg.escapeIdentifier(value) : value;
    return `set_config('${name}', ${pg.escapeLiteral(text)}, true)`;
  });
  return {
    // It takes no snapshot, so a BEGIN may follow that names another isolation.
    simple: [isolate, ...assignments('LOCAL', settings)],
    // There, each SET LOCAL outside a BEGIN would log a warning.
    extended: [isolate, `SELECT ${calls.join()}`],
  };
}

type Callback = (error: Error | null | undefined, result: unknown) => void;

/** `pg`'s query as its client drives it. Its types leave this out. */
interface DrivenQuery {
  text: string;
  requiresPreparation(): boolean;
  submit(connection: Connection): unknown;
  handleDataRow(message: unknown): void;
  handleCommandComplete(message: unknown, connection: Connection): void;
}
const Query = pg.Query as unknown as new (
  config: unknown,
  values: unknown,
  callback: Callback,
) => DrivenQuery;

/** A query that sends the opening ahead of itself when it begins a transaction, in the same round trip. */
class OpeningQuery extends Query {
  /** How many of the opening's statements are yet to be answered. */
  private unanswered = 0;

  constructor(
    private readonly client: ConfiguredClient,
    ...query: ConstructorParameters<typeof Query>
  ) {
    super(...query);
  }

  override submit(connection: Connection): unknown {
    const { opening } = this.client;
    if (!opening || this.client.getTransactionStatus() !== 'I') return super.submit(connection);
    if (!this.requiresPreparation()) {
      this.unanswered = opening.simple.length;
      this.text = [...opening.simple, this.text].join(';');
      return super.submit(connection);
    }
    this.unanswered = opening.extended.length;
    connection.stream.cork();
    for (const text of opening.extended) {
      connection.parse({ name: '', text, types: [] }, true);
      connection.bind({}, true);
      connection.execute(null, true);
    }
    const error = super.submit(connection);
    connection.stream.uncork();
    return error;
  }

  override handleDataRow(message: unknown): void {
    if (this.unanswered === 0) super.handleDataRow(message);
  }

  override handleCommandComplete(message: unknown, connection: Connection): void {
    if (this.unanswered > 0) this.unanswered--;
    else super.handleCommandComplete(message, connection);
  }
}

/**
 * A connection on which Parlor's settings hold, whatever the server's are. A direct one sets them once. A pooler lends
 * each transaction any of its sessions, so there each carries the settings, and leaves nothing behind for other clients.
 */
export class ConfiguredClient extends pg.Client {
  /** Null on a direct connection. */
  opening: Opening | null = null;
  declare readonly processID: number;
  private readonly settings: SessionSettings;

  constructor(config: ClientConfig & Pick<ConnectionConfig, 'settings'> = {}) {
    super(config);
    this.settings = config.settings ?? {};
  }

  override connect(): Promise<pg.Client>;
  override connect(callback: (error: Error) => void): void;
  override connect(callback?: (error: Error) => void): Promise<pg.Client> | undefined {
    const connecting = super.connect().then(() => this.configure());
    if (!callback) return connecting;
    connecting.then(() => (callback as () => void)(), callback);
    return undefined;
  }

  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- No other type fits all of `pg`'s overloads.
  override query(config: unknown, values?: unknown, callback?: unknown): any {
    const send = super.query.bind(this) as (...args: unknown[]) => unknown;
    if (!this.opening || (typeof config === 'object' && config && 'submit' in config))
      return send(config, values, callback);
    if (callback) return void send(new OpeningQuery(this, config, values, callback as Callback));
    return new Promise((resolve, reject) => {
      send(
        new OpeningQuery(this, config, values, (error, result) => (error ? reject(error) : resolve(result))),
      );
    });
  }

  private async configure(): Promise<this> {
    // A pool listens only once this is over. The query in hand fails with the same error.
    const ignore = (): void => undefined;
    this.on('error', ignore);
    try {
      const { rows } = await super.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
      // A pooler greets its client with a process id of its own making.
      if (rows[0]?.pid === this.processID) {
        const all = { default_transaction_isolation: ISOLATION, ...KEEP_ALIVE, ...this.settings };
        await super.query(assignments('SESSION', all).join(';'));
      } else {
        this.opening = openingFor(this.settings);
      }
    } catch (error) {
      this.connection.stream.destroy();
      throw error;
    }
    return this.off('error', ignore);
  }
}

/** A connection outside any pool, of the kind that a pool with this config would make. */
export function clientFor(config: ConnectionConfig): pg.Client {
  const Client = (config.Client ?? pg.Client) as typeof pg.Client;
  return new Client(config);
}
