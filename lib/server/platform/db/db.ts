import type { Logger } from '../logging/logger';
import type { Prisma, PrismaClient } from './generated/client';
import type { Statements } from './statements';

export type Db = PrismaClient & { $statements: Statements };
export type Transaction = Prisma.TransactionClient;

/** A transaction from `transact`, which can put off telling others of its writes until they have committed. */
export type OpenTransaction = Transaction & { afterCommit(task: () => Promise<unknown>): void };

/** More writes for a command's transaction, so that they commit with it or not at all. */
export type Alongside = (tx: OpenTransaction) => Promise<unknown>;

/** The least that a keeper of rows works with. Time is here so that a test can hold it. */
export interface Basics {
  db: Db;
  log: Logger;
  now: () => number;
}
