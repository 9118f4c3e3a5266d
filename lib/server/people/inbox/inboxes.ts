import { DAY_MS, HOUR_MS } from '../../../match/durations';
import { PAGE_SIZE } from '../../../protocol/limits';
import { ok, type Result } from '../../../protocol/refusal';
import type { Inbox } from '../../../protocol/social';
import { allPages, EXPORTED_AT_ONCE } from '../../platform/db/cursor';
import type { Basics } from '../../platform/db/db';
import { every, type Duties, type UserData } from '../../platform/duties/duties';
import { presentNotifications } from './stored-facts';

const KEPT_MS = 30 * DAY_MS;

/** Each user's notifications, as they read them. */
export class Inboxes implements Duties {
  readonly jobs = [every(HOUR_MS, 'clearing old notifications', () => this.clearOld())];
  readonly userData: UserData = {
    Notification: {
      erase: (tx, userId) => tx.notification.deleteMany({ where: { userId } }),
      export: (userId) => ({ notifications: allPages((cursor) => this.after(userId, cursor)) }),
    },
  };

  constructor(private readonly context: Basics) {}

  async read(userId: string): Promise<Result<Inbox>> {
    const { db } = this.context;
    const [rows, unread] = await Promise.all([
      db.notification.findMany({
        where: { userId },
        orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
        take: PAGE_SIZE,
      }),
      db.notification.count({ where: { userId, read: false } }),
    ]);
    return ok({ notifications: await presentNotifications(db, rows), unread });
  }

  /** With no ids, marks them all. */
  async markRead(userId: string, ids?: string[]): Promise<Result<Inbox>> {
    await this.context.db.notification.updateMany({
      where: { userId, read: false, id: { in: ids } },
      data: { read: true },
    });
    return this.read(userId);
  }

  private async after(userId: string, id?: string): Promise<[object[], string | undefined]> {
    const { db } = this.context;
    const rows = await db.notification.findMany({
      where: { userId, id: { gt: id } },
      orderBy: { id: 'asc' },
      take: EXPORTED_AT_ONCE,
    });
    return [await presentNotifications(db, rows), rows.at(-1)?.id];
  }

  private clearOld(): Promise<unknown> {
    const { db, now } = this.context;
    return db.notification.deleteMany({ where: { createdAt: { lt: new Date(now() - KEPT_MS) } } });
  }
}
