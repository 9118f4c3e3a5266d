import { pino, type Logger } from 'pino';
import type { Config } from './config';

export type { Logger };

/** JSON lines on standard error, so that users' text cannot forge an entry. Standard output is for people. */
export function createLogger(level: Config['logLevel']): Logger {
  return pino({ level, base: null }, process.stderr);
}
