import type { Transaction } from '../../platform/db/db';
import { lockName } from '../../platform/db/locks';
import type { Needs } from '../feature';

/** Whose board it is. With neither a lifetime nor an end, it is kept. */
export interface Keeper {
  owner: string;
  userId?: string;
  /** Counted anew from each use. */
  lifetimeMs?: number;
  expiresAt?: number;
}

export async function readBoard<State extends object>(
  tx: Transaction,
  owner: string,
  now: number,
): Promise<State | null> {
  const row = await tx.soloBoard.findUnique({ where: { owner } });
  return row && (row.expiresAt === null || row.expiresAt.getTime() > now) ? (row.state as State) : null;
}

interface Change<State, Reply> {
  state: State | null;
  reply: Reply;
  /** Commits with the board. */
  alongside?: (tx: Transaction) => Promise<unknown>;
}

/**
 * Gives a keeper's state, or null, to `change`, and stores the `state` that it returns: null deletes the board.
 * The board is locked meanwhile, even one that does not exist yet, so parallel requests take turns.
 */
export function withBoard<State extends object, Reply>(
  { db, now }: Needs<'db' | 'now'>,
  { owner, userId, lifetimeMs, expiresAt }: Keeper,
  change: (state: State | null) => Change<State, Reply>,
): Promise<Reply> {
  return db.$transaction(async (tx) => {
    await lockName(tx, owner);
    const before = await readBoard<State>(tx, owner, now());
    const { state, reply, alongside } = change(before);
    await alongside?.(tx);
    if (state === before && lifetimeMs === undefined) return reply;

    if (state) {
      const end = lifetimeMs === undefined ? expiresAt : now() + lifetimeMs;
      const data = { state, expiresAt: end === undefined ? null : new Date(end) };
      await tx.soloBoard.upsert({
        where: { owner },
        create: { owner, userId, ...data },
        update: data,
        select: { owner: true },
      });
    } else if (before) {
      await tx.soloBoard.deleteMany({ where: { owner } });
    }
    return reply;
  });
}
