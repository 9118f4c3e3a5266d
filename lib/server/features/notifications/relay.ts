import { SECOND_MS } from '../../../match/durations';
import { logoPath, signInPath } from '../../../protocol/links';
import { pathOf, rulesOf, textOf, topicOf } from '../../../protocol/notifications';
import type { Notification } from '../../../protocol/social';
import { isLetIn } from '../../../protocol/user';
import { presentNotifications } from '../../people/inbox/stored-facts';

import type { Transaction } from '../../platform/db/db';
import type { Prisma } from '../../platform/db/generated/client';
import { asLocale } from '../../platform/language/stored';
import { TRANSLATORS } from '../../platform/language/wording';
import type { Needs } from '../feature';
import { verdictOn, type Verdict, type VerdictNeeds } from './verdicts';

const BATCH = 500;
const RETRY_MS = 10 * SECOND_MS;
const WITH_USER = { user: { include: { account: true } } } as const;
type Row = Prisma.NotificationGetPayload<{ include: typeof WITH_USER }>;

/** With its time, because one that has become new again is not the one that was read. */
function keyOf({ userId, id, createdAt }: Row): Pick<Row, 'userId' | 'id' | 'createdAt'> {
  return { userId, id, createdAt };
}

/** Puts the notifications that were not seen into the outboxes of mail and web push, each once. */
export class Relay {
  /** When to try each notification that has failed again. */
  private readonly retries = new Map<string, number>();

  constructor(
    private readonly needs: VerdictNeeds & Needs<'log' | 'access' | 'face' | 'ownUrl' | 'mailer' | 'webPush'>,
  ) {}

  async run(): Promise<void> {
    for (const [key, at] of this.retries) if (at <= this.needs.now()) this.retries.delete(key);
    let after: Date | undefined;
    do {
      const rows = await this.needs.db.notification.findMany({
        where: { awaitsRelay: true, createdAt: { gt: after } },
        include: WITH_USER,
        orderBy: { createdAt: 'asc' },
        take: BATCH,
      });
      await this.relay(rows);
      after = rows[BATCH - 1]?.createdAt;
    } while (after);
  }

  private async relay(rows: readonly Row[]): Promise<void> {
    const judged: { row: Row; verdict: Verdict }[] = [];
    for (const row of rows)
      await this.attempt(row, async () =>
        judged.push({ row, verdict: await verdictOn(this.needs, row, row.user) }),
      );
    const dropped = judged.flatMap(({ row, verdict }) => (verdict === 'drop' ? keyOf(row) : []));
    if (dropped.length > 0)
      await this.needs.db.notification.updateMany({ where: { OR: dropped }, data: { awaitsRelay: false } });

    for (const { row, verdict } of judged)
      if (verdict === 'relay') await this.attempt(row, () => this.sendOnce(row));
  }

  /** One notification that fails, as when its match cannot be read, must not hold up the others. */
  private async attempt({ userId, id }: Row, work: () => Promise<unknown>): Promise<void> {
    if (this.retries.has(userId + id)) return;
    try {
      await work();
    } catch (error) {
      this.needs.log.error({ err: error, userId, notificationId: id }, 'a notification could not be relayed');
      this.retries.set(userId + id, this.needs.now() + RETRY_MS);
    }
  }

  private sendOnce(row: Row): Promise<void> {
    return this.needs.db.$transaction(async (tx) => {
      const where = { ...keyOf(row), awaitsRelay: true };
      const { count } = await tx.notification.updateMany({ where, data: { awaitsRelay: false } });
      if (count === 0) return;
      for (const notification of await presentNotifications(tx, [row]))
        await this.send(tx, row.user, notification);
    });
  }

  private async send(tx: Transaction, user: Row['user'], notification: Notification): Promise<void> {
    if (!isLetIn(user, this.needs.access)) return;
    const locale = asLocale(user.locale);
    const t = TRANSLATORS[locale];
    const title = textOf(notification, t);
    const path = pathOf(notification);
    const { logo } = await this.needs.face.read(tx);
    const icon = logo === null ? undefined : logoPath(logo, 192);
    await this.needs.webPush.enqueue(tx, user.id, { title, path, topic: topicOf(notification), icon });

    const { account, name } = user;
    if (!account?.email || !account.emailConfirmed || !account.byMail) return;
    // Mail is often opened in a browser where its reader is not signed in.
    const link = new URL(signInPath(path, user.id), this.needs.ownUrl).href;
    await this.needs.mailer.post(tx, {
      address: account.email,
      kind: rulesOf(notification).isUnasked ? 'unasked' : 'wanted',
      locale,
      subject: title,
      text: t('mail.notification', { name, news: title, link }),
    });
  }
}
