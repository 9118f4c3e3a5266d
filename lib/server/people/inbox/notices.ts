import { userChannel } from '../../../protocol/channels';
import { topicOf } from '../../../protocol/notifications';
import type { Notification, NotificationFacts } from '../../../protocol/social';
import type { Transaction } from '../../platform/db/db';
import { query } from '../../platform/db/query';
import { ALWAYS, rowsOf, sql, type Sql } from '../../platform/db/sql';
import type { Push } from '../../platform/push/hub';
import { toStoredFacts } from './stored-facts';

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
  return notificationId(facts.kind, topicOf(facts));
}

/** One that is there already becomes new again if its facts have changed. Returns the `key` of each that is news. */
export function upsertNotifications(notices: readonly Notice[], when = ALWAYS): Sql {
  const [first, ...others] = notices.map(({ userId, at, facts }) => ({
    userId,
    id: idOf(facts),
    facts: toStoredFacts(facts),
    createdAt: new Date(at),
  }));
  if (!first) return sql`SELECT WHERE false`;
  // The planner expects a hundred rows, and without each OFFSET would rather hash every account than look up two.
  return sql`
    INSERT INTO "Notification" AS old ("userId", id, facts, "createdAt", "awaitsRelay")
    SELECT n."userId", n.id, n.facts, n."createdAt",
      EXISTS (SELECT FROM "Account" WHERE "userId" = n."userId" AND "emailConfirmed" AND "byMail" OFFSET 0) OR
      EXISTS (SELECT FROM "Session" s WHERE "userId" = n."userId" AND
        EXISTS (SELECT FROM "PushSubscription" WHERE "sessionId" = s.id OFFSET 0) OFFSET 0)
    FROM (${rowsOf('Notification', [first, ...others]).select}) n WHERE ${when}
    ON CONFLICT ("userId", id) DO UPDATE
    SET facts = EXCLUDED.facts, "createdAt" = EXCLUDED."createdAt", "awaitsRelay" = EXCLUDED."awaitsRelay", read = false
    WHERE old.facts <> EXCLUDED.facts
    RETURNING "userId" || id AS key`;
}

/** Returns those that are news. */
export async function storeNotifications(db: Transaction, notices: readonly Notice[]): Promise<Notice[]> {
  if (notices.length === 0) return [];
  const stored = await query<{ key: string }>(db, upsertNotifications(notices));
  const keys = new Set(stored.map(({ key }) => key));
  return notices.filter(({ userId, facts }) => keys.has(userId + idOf(facts)));
}

export function pushNotifications(push: Push, notices: readonly Notice[]): void {
  for (const { userId, at, facts } of notices) {
    const notification = { ...facts, id: idOf(facts), at: new Date(at).toISOString(), read: false };
    push(userChannel(userId), 'notification', { notification });
  }
}
