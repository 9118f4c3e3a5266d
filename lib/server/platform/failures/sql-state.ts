/** What Prisma's adapter makes of an error of the driver's. */
export interface AdapterCause {
  kind?: string;
  originalCode?: string;
  severity?: string;
}

interface Thrown {
  code?: string;
  severity?: string;
  name?: string;
  cause?: AdapterCause;
  meta?: { driverAdapterError?: Thrown };
}

/** Prisma wraps the adapter's error when a statement fails, and throws it bare when a COMMIT does. */
export function adapterCause(error: unknown): AdapterCause | undefined {
  const thrown = error as Thrown | undefined;
  return thrown?.name === 'DriverAdapterError' ? thrown.cause : thrown?.meta?.driverAdapterError?.cause;
}

/** PostgreSQL's code for why it turned a statement down, from `pg` or from Prisma. Undefined when it never answered. */
export function sqlState(error: unknown): string | undefined {
  const thrown = error as Thrown | undefined;
  return thrown?.severity === undefined ? adapterCause(error)?.originalCode : thrown.code;
}

export function isUniqueViolation(error: unknown): boolean {
  return sqlState(error) === '23505';
}

export function isForeignKeyViolation(error: unknown): boolean {
  return sqlState(error) === '23503';
}

export function isForbidden(error: unknown): boolean {
  return sqlState(error) === '42501';
}

export function isLockTimeout(error: unknown): boolean {
  return sqlState(error) === '55P03';
}

/** PgBouncer gives all its own errors the code of a protocol error, and hangs up. */
export function isFromPooler(error: unknown): boolean {
  const severity = (error as Thrown | undefined)?.severity ?? adapterCause(error)?.severity;
  return sqlState(error) === '08P01' && severity === 'FATAL';
}

/** Bad data, a broken constraint, a deadlock or a wait for a lock: the transaction surely left nothing behind. */
export function isRolledBack(error: unknown): boolean {
  return /^(22|23|40P01|55P03)/.test(sqlState(error) ?? '');
}
