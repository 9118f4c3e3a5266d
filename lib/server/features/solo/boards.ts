import { lockName } from '../../platform/db/locks';
import type { Needs } from '../feature';

/** Whose board it is. A board with no lifetime is kept. */
export interface Keeper {
  owner: string;
  userId?: string;
  lifetimeMs?: number;
}

/**
 * Gives a keeper's state, or null, to `change`, and stores the `state` that it returns: null deletes the board.
 * The board is locked meanwhile, even one that does not exist yet, so parallel requests take turns.
 */
export function withBoard<State extends object, Reply>(
  { db, now }: Needs<'db' | 'now'>,
  { owner, userId, lifetimeMs }: Keeper,
  change: (state: State | null) => { state: State | null; reply: Reply },
): Promise<Reply> {
  return db.$transaction(async (tx) => {
    await lockName(tx, owner);
    const row = await tx.soloBoard.findUnique({ where: { owner } });
    const isLive = row !== null && (row.expiresAt === null || row.expiresAt.getTime() > now());
    const before = isLive ? (row.state as State) : null;
    const { state, reply } = change(before);
    if (state === before && lifetimeMs === undefined) return reply;

    if (state) {
      const data = { state, expiresAt: lifetimeMs === undefined ? null : new Date(now() + lifetimeMs) };
      await tx.soloBoard.upsert({
        where: { owner },
        create: { owner, userId, ...data },
        update: data,
        select: { owner: true },
      });
    } else if (row) {
      await tx.soloBoard.deleteMany({ where: { owner } });
    }
    return reply;
  });
}
