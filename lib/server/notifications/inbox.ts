import { userChannel } from '../../protocol/channels';
import { PAGE_SIZE } from '../../protocol/limits';
import { ok, type Result } from '../../protocol/refusal';
import type { Inbox, Notification, NotificationFacts } from '../../protocol/social';
import type { Push } from '../context';
import type { Db, Transaction } from '../db/database';

/** A notification on its way to a user. */
export interface Notice {
  userId: string;
  at: number;
  facts: NotificationFacts;
}

export function notificationId(kind: Notification['kind'], aboutId: string): string {
  return `${kind}-${aboutId}`;
}

function idOf(facts: NotificationFacts): string {
  return notificationId(facts.kind, facts.kind === 'challenge' ? facts.challengeId : facts.matchId);
}

/** One that is there already becomes new again. Raw, because Prisma has no upsert of many rows. */
export async function storeNotifications(db: Transaction, notices: readonly Notice[]): Promise<void> {
  if (notices.length === 0) return;
  const rows = notices.map(({ userId, at, facts }) => ({
    userId,
    id: idOf(facts),
    facts,
    read: false,
    awaitsRelay: false,
    createdAt: new Date(at),
  }));
  await db.$executeRaw`
    INSERT INTO "Notification" SELECT * FROM json_populate_recordset(NULL::"Notification", ${JSON.stringify(rows)}::json)
    ON CONFLICT ("userId", id) DO UPDATE SET read = false, "createdAt" = EXCLUDED."createdAt"`;
}

export function pushNotifications(push: Push, notices: readonly Notice[]): void {
  for (const { userId, at, facts } of notices) {
    const notification = { ...facts, id: idOf(facts), at: new Date(at).toISOString(), read: false };
    push(userChannel(userId), 'notification', { notification });
  }
}

export async function readInbox(db: Db, userId: string): Promise<Result<Inbox>> {
  const [rows, unread] = await Promise.all([
    db.notification.findMany({
      where: { userId },
      orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
      take: PAGE_SIZE,
    }),
    db.notification.count({ where: { userId, read: false } }),
  ]);
  const notifications = rows.map(({ id, facts, createdAt, read }) => ({
    ...(facts as unknown as NotificationFacts),
    id,
    at: createdAt.toISOString(),
    read,
  }));
  return ok({ notifications, unread });
}

/** With no ids, marks them all. */
export async function markRead(db: Db, userId: string, ids?: string[]): Promise<Result<Inbox>> {
  await db.notification.updateMany({ where: { userId, read: false, id: { in: ids } }, data: { read: true } });
  return readInbox(db, userId);
}
