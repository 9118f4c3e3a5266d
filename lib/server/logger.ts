import { pino, type DestinationStream, type Logger } from 'pino';
import type { Config } from './config';
import { sqlState } from './db/sql-state';

export type { Logger };

/** The database's messages quote the values of a query, which may be a key, a token or a hidden move. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { name, message, code, stack = '' } = error as NodeJS.ErrnoException;
  const isFromDatabase = /^(Prisma|DriverAdapter)/.test(name);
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

/** JSON lines on standard error, so that users' text cannot forge an entry. Standard output is for people. */
export function createLogger(level: Config['logLevel'], stream: DestinationStream = process.stderr): Logger {
  return pino(
    { level, base: null, timestamp: pino.stdTimeFunctions.isoTime, serializers: { err: describeError } },
    stream,
  );
}
