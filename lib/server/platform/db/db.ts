import type { Prisma, PrismaClient } from './generated/client';
import type { Statements } from './statements';

export type Db = PrismaClient & { $statements: Statements };
export type Transaction = Prisma.TransactionClient;

/** More writes for a command's transaction, so that they commit with it or not at all. */
export type Alongside = (tx: Transaction) => Promise<unknown>;
