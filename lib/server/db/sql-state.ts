import { Prisma } from './generated/client';

interface AdapterMeta {
  driverAdapterError?: { cause?: { originalCode?: string } };
}

/** PostgreSQL's code for why it turned a statement down. Undefined when it never answered. */
export function sqlState(error: unknown): string | undefined {
  if (!(error instanceof Prisma.PrismaClientKnownRequestError)) return undefined;
  return (error.meta as AdapterMeta | undefined)?.driverAdapterError?.cause?.originalCode;
}

export function isUniqueViolation(error: unknown): boolean {
  return sqlState(error) === '23505';
}
