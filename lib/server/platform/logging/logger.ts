import { pino, type DestinationStream, type Logger, type LoggerOptions } from 'pino';
import type { Config } from '../config/config';
import { sqlState } from '../failures/sql-state';
import { isUnavailable } from '../failures/unavailable';

export type { Logger };

/** The database's messages quote the values of a query, which may be a key, a token or a hidden move. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { name, message, code, stack = '' } = error as NodeJS.ErrnoException;
  const isFromDatabase = /^(Prisma|DriverAdapter)/.test(name) || sqlState(error) !== undefined;
  const frames = stack
    .replace(message, '')
    .split('\n')
    .slice(1)
    .map((frame) => frame.trim());
  return {
    type: name,
    code,
    sqlState: sqlState(error),
    message: isFromDatabase ? undefined : message,
    frames,
  };
}

const QUIET_MS = 60_000;

/** Without its database every request and every background job fails. One a minute is logged, with the count. */
function quietOutages(): LoggerOptions['hooks'] {
  let quietUntil = 0;
  let unlogged = 0;
  return {
    logMethod(args, write): void {
      const [entry, message] = args as [{ err?: unknown }, string?];
      if (!isUnavailable(entry.err)) {
        write.apply(this, args);
      } else if (Date.now() < quietUntil) {
        unlogged++;
      } else {
        write.call(this, { ...entry, unlogged }, message);
        [quietUntil, unlogged] = [Date.now() + QUIET_MS, 0];
      }
    },
  };
}

/** JSON lines on standard error, so that users' text cannot forge an entry. Standard output is for people. */
export function createLogger(level: Config['logLevel'], stream: DestinationStream = process.stderr): Logger {
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      serializers: { err: describeError, cause: describeError },
      hooks: quietOutages(),
    },
    stream,
  );
}

/** Node would print its warnings as plain text among the JSON lines. A dependency's old call is no fault of the site. */
export function logWarnings(log: Logger): void {
  process.removeAllListeners('warning').on('warning', (warning) => {
    log[warning.name === 'DeprecationWarning' ? 'warn' : 'error']({ err: warning }, 'Node gave a warning');
  });
}

/** A fault that nothing has caught is logged, and play goes on. */
export function logUncaught(log: Logger): void {
  process.on('uncaughtException', (error) => log.error({ err: error }, 'a fault was not caught'));
}

/** A log file on a full disk must not end the process. */
export function outliveOutput(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
}
