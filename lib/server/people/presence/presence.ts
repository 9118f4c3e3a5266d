import type { Basics } from '../../platform/db/db';
import { query } from '../../platform/db/query';
import { sql, timeOf } from '../../platform/db/sql';
import { every, type Duties } from '../../platform/duties/duties';

export const FLUSH_MS = 5000;

/** Longer than a long poll and a flush together, so that nobody who is there flickers. */
export const ONLINE_MS = 35_000;

export function onlineSince({ now }: Pick<Basics, 'now'>): Date {
  return new Date(now() - ONLINE_MS);
}

/**
 * When each user was last heard from, by any request or socket on any node. It is a time and not a count of
 * connections, so a second tab or a dead node needs no care. It never owns a seat.
 */
export class Presence implements Duties {
  readonly jobs = [every(FLUSH_MS, 'presence', () => this.flush())];
  private heard = new Map<string, number>();
  private flushing = new Map<string, number>();

  constructor(private readonly context: Pick<Basics, 'db' | 'now'>) {}

  touch(userId: string): void {
    this.heard.set(userId, this.context.now());
  }

  /** Given the time in the user's row, which may be behind what this node has heard. 0 if there is neither. */
  latest({ id, seenAt }: { id: string; seenAt: Date | null }): number {
    return Math.max(this.heard.get(id) ?? this.flushing.get(id) ?? 0, seenAt?.getTime() ?? 0);
  }

  async seenAt(id: string): Promise<number> {
    // Taken before the read too, because a flush that commits meanwhile is in neither.
    const heardAt = this.latest({ id, seenAt: null });
    const user = await this.context.db.user.findUnique({ where: { id }, select: { seenAt: true } });
    return Math.max(heardAt, user?.seenAt?.getTime() ?? 0);
  }

  /** Shares what this node has heard with the others. */
  async flush(): Promise<void> {
    [this.flushing, this.heard] = [this.heard, new Map<string, number>()];
    if (this.flushing.size === 0) return;
    try {
      // The rows are locked in one order, so that two nodes cannot deadlock.
      await query(
        this.context.db,
        sql`
        UPDATE "User" u SET "seenAt" = GREATEST(u."seenAt", heard.at) FROM (
          SELECT id, ${timeOf(sql`pair->1`)} AS at
          FROM jsonb_array_elements(${JSON.stringify([...this.flushing])}::jsonb) pair JOIN "User" ON id = pair->>0
          ORDER BY id FOR NO KEY UPDATE OF "User"
        ) heard WHERE u.id = heard.id`,
      );
    } catch (error) {
      // Forgetting them could cost someone a game.
      this.heard = new Map([...this.flushing, ...this.heard]);
      throw error;
    } finally {
      this.flushing = new Map();
    }
  }
}
