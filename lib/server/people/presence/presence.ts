import { PAGE_SIZE } from '../../../protocol/limits';
import type { Lobby } from '../../../protocol/social';
import { query } from '../../platform/db/query';
import { sql } from '../../platform/db/sql';
import type { Context } from '../../platform/platform';
import { USER_FIELDS } from '../users/users';

export const FLUSH_MS = 5000;

/** Longer than a long poll and a flush together, so that nobody who is there flickers. */
export const ONLINE_MS = 35_000;

export function onlineSince({ now }: Context): Date {
  return new Date(now() - ONLINE_MS);
}

export async function listOnline(context: Context): Promise<Lobby['online']> {
  const where = { seenAt: { gt: onlineSince(context) }, kind: { not: 'deleted' }, bannedAt: null } as const;
  const [count, users] = await Promise.all([
    context.db.user.count({ where }),
    context.db.user.findMany({ where, select: USER_FIELDS, orderBy: { nameKey: 'asc' }, take: PAGE_SIZE }),
  ]);
  return { count, users };
}

/**
 * When each user was last heard from, by any request or socket on any node. It is a time and not a count of
 * connections, so a second tab or a dead node needs no care. It never owns a seat.
 */
export class Presence {
  private heard = new Set<string>();
  private flushing = new Set<string>();

  constructor(private readonly context: Context) {}

  touch(userId: string): void {
    this.heard.add(userId);
  }

  /** Whether this node has heard of the user since the time in their row. */
  hasJustHeard(userId: string): boolean {
    return this.heard.has(userId) || this.flushing.has(userId);
  }

  async seenAt(userId: string): Promise<number | null> {
    if (this.hasJustHeard(userId)) return this.context.now();
    const user = await this.context.db.user.findUnique({ where: { id: userId }, select: { seenAt: true } });
    return user?.seenAt?.getTime() ?? null;
  }

  /** Shares what this node has heard with the others. */
  async flush(): Promise<void> {
    [this.flushing, this.heard] = [this.heard, new Set()];
    if (this.flushing.size === 0) return;
    try {
      // Raw, to lock the rows in one order, so that two nodes cannot deadlock.
      await query(
        this.context.db,
        sql`
        UPDATE "User" SET "seenAt" = ${new Date(this.context.now())}
        WHERE id IN (SELECT id FROM "User" WHERE id = ANY(${[...this.flushing]}) ORDER BY id FOR NO KEY UPDATE)`,
      );
    } catch (error) {
      // Forgetting them could cost someone a game.
      for (const userId of this.flushing) this.heard.add(userId);
      throw error;
    } finally {
      this.flushing = new Set();
    }
  }
}
