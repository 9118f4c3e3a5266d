interface PrismaError {
  meta?: { driverAdapterError?: { cause?: { originalCode?: string } } };
}

/** PostgreSQL's code for why it turned a statement down. Undefined when it never answered. */
export function sqlState(error: unknown): string | undefined {
  return (error as PrismaError | undefined)?.meta?.driverAdapterError?.cause?.originalCode;
}

export function isUniqueViolation(error: unknown): boolean {
  return sqlState(error) === '23505';
}
