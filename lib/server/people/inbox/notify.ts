import type { OpenTransaction } from '../../platform/db/db';
import type { Push } from '../../platform/push/hub';
import { pushNotifications, storeNotifications, type Notice } from './notices';

/** Stores notifications with their cause, and pushes them once that has committed. */
export async function notify(tx: OpenTransaction, push: Push, notices: readonly Notice[]): Promise<void> {
  const news = await storeNotifications(tx, notices);
  tx.afterCommit(() => Promise.resolve(pushNotifications(push, news)));
}
