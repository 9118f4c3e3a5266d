import { StartError } from '../base/start-error';
import { isForbidden, isLockTimeout, sqlState } from './sql-state';
import { isUnavailable } from './unavailable';

const NAMED = 3;

/** For a message of one line. */
export function summarise(findings: readonly string[]): string {
  const more = findings.length - NAMED;
  return findings.slice(0, NAMED).join('; ') + (more > 0 ? `; and ${more} more` : '');
}

export class Damaged extends StartError {
  constructor(readonly findings: readonly string[]) {
    super(
      `The database is damaged: ${summarise(findings)}. Put back a whole copy of it, or restore a backup into a new one. \`parlor backup FILE\` saves what can still be read.`,
    );
  }
}

/** PostgreSQL has met a file that is missing, unreadable or not as it wrote it. */
export function isDamage(error: unknown): boolean {
  return /^(XX00|58P01|58030)/.test(sqlState(error) ?? '');
}

/** A start or a command that meets a damaged, failing or forbidding database ends with the cause, and no stack. */
export function explainDatabase(error: unknown): never {
  const cause = (): string => String((error as Error).message.trim().split('\n').at(-1));
  if (isDamage(error)) throw new Damaged([cause()]);
  if (isForbidden(error))
    throw new StartError(
      `The role in DATABASE_URL lacks a right: ${cause()}. It should own Parlor’s tables, and have USAGE and CREATE on their schema.`,
    );
  if (isLockTimeout(error))
    throw new StartError(
      'Gave up waiting for a lock in the database, which a migration, a restore or another program holds. Try again once that has ended.',
    );
  throw isUnavailable(error) ? new StartError(`The database cannot be used: ${cause()}`) : error;
}
