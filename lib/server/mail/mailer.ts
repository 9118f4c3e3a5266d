import type { SendMailOptions } from 'nodemailer';
import type { Context } from '../context';
import type { Transaction } from '../db/database';
import type { Mail, MailAddress, MailKind } from '../db/generated/client';
import { newId } from '../ids';
import { translate } from '../wording';
import { mailLink } from './addresses';
import type { Send } from './transport';

export const DELIVERY_MS = 1000;
export const DAY_MS = 24 * 60 * 60 * 1000;

const UNASKED_A_DAY = 20;
const BATCH = 100;
/** Longer than an attempt can take. If its node dies, the mail falls due again after this. */
const LEASE_MS = 2 * 60_000;
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 5 * 60_000;

export interface Letter {
  address: string;
  kind: MailKind;
  subject: string;
  text: string;
}

/** Only the receiving side's last word on this recipient or this text. A bad password or a dead server can be mended. */
function isFinal(error: unknown): boolean {
  const { responseCode = 0, command } = error as { responseCode?: number; command?: string };
  // 530 asks for a sign-in, and 554 to a recipient is how most servers refuse to relay without one.
  if (responseCode < 500 || responseCode === 530) return false;
  return command === 'DATA' || (command === 'RCPT TO' && responseCode !== 554);
}

/** The site's mail. Commands write to an outbox in their own transaction, so no mail is lost and none is waited for. */
export class Mailer {
  constructor(
    private readonly context: Context,
    private readonly send: Send,
    private readonly ownUrl: URL,
  ) {}

  /** An address gets one confirmation link, however often it is given. */
  async invite(tx: Transaction, address: string): Promise<void> {
    const token = newId();
    const { count } = await tx.mailAddress.createMany({ data: { address, token }, skipDuplicates: true });
    if (count === 0) return;
    const text = translate('mail.confirmation.text', { link: mailLink(this.ownUrl, 'confirm', token) });
    await this.post(tx, {
      address,
      kind: 'confirmation',
      subject: translate('mail.confirmation.subject'),
      text,
    });
  }

  async post(tx: Transaction, letter: Letter): Promise<void> {
    const now = new Date(this.context.now());
    if (letter.kind === 'unasked' && !(await this.isUnderCap(tx, letter.address))) return;
    await tx.mail.create({ data: { ...letter, createdAt: now, dueAt: now }, select: { id: true } });
  }

  /** Sends what is due. It stops at the first failure, because the next mail would meet the same server. */
  async deliver(): Promise<void> {
    const { db, now } = this.context;
    const due = await db.mail.findMany({
      where: { dueAt: { lte: new Date(now()) } },
      include: { to: true },
      orderBy: [{ dueAt: 'asc' }, { id: 'asc' }],
      take: BATCH,
    });
    for (const mail of due) {
      const { id, dueAt } = mail;
      const lease = { dueAt: new Date(now() + LEASE_MS), attempts: { increment: 1 } };
      if ((await db.mail.updateMany({ where: { id, dueAt }, data: lease })).count === 0) continue;

      const retryAt = await this.attempt(mail);
      await db.mail.updateMany({ where: { id }, data: { dueAt: retryAt } });
      if (retryAt) return;
    }
  }

  async clearSent(): Promise<void> {
    await this.context.db.mail.deleteMany({ where: { dueAt: null, createdAt: { lt: this.aDayAgo() } } });
  }

  /** When to try again, if ever. */
  private async attempt(mail: Mail & { to: MailAddress }): Promise<Date | null> {
    if (!mail.to.confirmed && mail.kind !== 'confirmation') return null;
    const name = `${mail.createdAt.getTime()}-${mail.id}`;
    try {
      await this.send(this.compose(mail, name), name);
      return null;
    } catch (error) {
      const { code, responseCode } = error as { code?: string; responseCode?: number };
      const willRetry = !isFinal(error);
      this.context.log.warn({ mail: mail.id, code, responseCode, willRetry }, 'a mail was not delivered');
      return willRetry
        ? new Date(this.context.now() + Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** mail.attempts))
        : null;
    }
  }

  private compose(
    { address, subject, text, createdAt, to }: Mail & { to: MailAddress },
    name: string,
  ): SendMailOptions {
    const link = mailLink(this.ownUrl, 'unsubscribe', to.token);
    return {
      to: { name: '', address },
      subject,
      text: `${text}\n\n-- \n${translate('mail.footer', { link })}\n`,
      date: createdAt,
      // A crash between sending and noting it sends a mail twice, and mail programs fold the two by this.
      messageId: `<${name}@${this.ownUrl.hostname}>`,
      list: { unsubscribe: link },
      headers: { 'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click', 'Auto-Submitted': 'auto-generated' },
    };
  }

  private async isUnderCap(tx: Transaction, address: string): Promise<boolean> {
    // Locks the address, so that games which move at once count one after another.
    await tx.mailAddress.updateMany({ where: { address }, data: { address } });
    return (
      (await tx.mail.count({ where: { address, kind: 'unasked', createdAt: { gt: this.aDayAgo() } } })) <
      UNASKED_A_DAY
    );
  }

  private aDayAgo(): Date {
    return new Date(this.context.now() - DAY_MS);
  }
}
