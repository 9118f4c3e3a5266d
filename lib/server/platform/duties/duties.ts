/** What a part of the server declares besides its commands. The node collects these, so no central list can miss one. */
import type { OpenTransaction } from '../db/db';
import type { Prisma } from '../db/generated/client';

export interface Job {
  name: string;
  everyMs: number;
  run: (stopping: AbortSignal) => Promise<unknown>;
  /** Whether a run starts on time even while the last is still waiting for something. */
  mayOverlap?: boolean;
}

export function every(everyMs: number, name: string, run: Job['run']): Job {
  return { name, everyMs, run };
}

/** Fields of a user's export. One that is an async iterable is streamed as a list. */
export type Exported = Record<string, unknown>;

/** What becomes of a user's rows in one table. In place of a function, a sentence says why nothing is done. */
interface UserRows {
  erase: ((tx: OpenTransaction, userId: string) => Promise<unknown>) | string;
  export: ((userId: string) => Exported | Promise<Exported>) | string;
}

/** A test fails for a table that refers to a user and that nobody declares. */
export type UserData = Partial<Record<Prisma.ModelName, UserRows>>;

export interface Duties {
  readonly jobs?: readonly Job[];
  readonly userData?: UserData;
  /** Takes a user who is being banned or deleted out of whatever is going on. */
  withdraw?(userId: string): Promise<unknown>;
  /** Picks up what a node had in hand when it went down. */
  recover?(downAt: number): Promise<unknown>;
}

export function userRowsOf(duties: readonly Duties[]): UserRows[] {
  return duties.flatMap(({ userData = {} }) => Object.values(userData));
}
