import type { SendMailOptions } from 'nodemailer';
import { DAY_MS } from '../../match/durations';
import type { Context } from '../context';
import type { Transaction } from '../db/database';
import type { Mail, MailAddress, MailKind } from '../db/generated/client';
import { newId } from '../ids';
import { translate } from '../wording';
import { mailLink } from './addresses';
import type { Send } from './transport';

export const DELIVERY_MS = 1000;

const UNASKED_A_DAY = 20;
const ROUTINE_A_DAY = 18;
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
  /** Leaves the last of the daily cap to mail that matters more. */
  isRoutine?: boolean;
}

/** A server that rejects mail outright may only be over its quota or wrongly set up, so it gets this long. */
const REJECTED_MS = 7 * DAY_MS;

interface SmtpError {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

/** A server that is down or busy is tried for ever. */
function isFinal({ command, response = '', responseCode = 0 }: SmtpError, ageMs: number): boolean {
  const hasNoMailbox = command === 'RCPT TO' && /\b5\.1\.1\b/.test(response);
  return responseCode >= 500 && (hasNoMailbox || ageMs > REJECTED_MS);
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

  async post(tx: Transaction, { isRoutine, ...letter }: Letter): Promise<void> {
    const now = new Date(this.context.now());
    if (
      letter.kind === 'unasked' &&
      !(await this.isUnderCap(tx, letter.address, isRoutine ? ROUTINE_A_DAY : UNASKED_A_DAY))
    )
      return;
    await tx.mail.create({ data: { ...letter, createdAt: now, dueAt: now }, select: { id: true } });
  }

  /** Sends what is due. It stops at the first failure, because the next mail would meet the same server. */
  async deliver(stopping?: AbortSignal): Promise<void> {
    const { db, now } = this.context;
    const due = await db.mail.findMany({
      where: { dueAt: { lte: new Date(now()) } },
      include: { to: true },
      orderBy: [{ dueAt: 'asc' }, { id: 'asc' }],
      take: BATCH,
    });
    for (const mail of due) {
      if (stopping?.aborted) return;
      const { id, address, dueAt } = mail;
      // One reader's mail keeps its order, so that "your turn" never follows "game over".
      const older = await db.mail.findFirst({
        where: { address, id: { lt: id }, dueAt: { not: null } },
        orderBy: { id: 'asc' },
      });
      if (older) {
        await db.mail.updateMany({ where: { id, dueAt }, data: { dueAt: older.dueAt } });
        continue;
      }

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
      const { code, responseCode } = error as SmtpError;
      const willRetry = !isFinal(error as SmtpError, this.context.now() - mail.createdAt.getTime());
      // An address whose one link never arrived may be given again.
      if (!willRetry)
        await this.context.db.mailAddress.deleteMany({ where: { address: mail.address, confirmed: false } });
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

  private async isUnderCap(tx: Transaction, address: string, cap: number): Promise<boolean> {
    // Locks the address, so that games which move at once count one after another.
    await tx.mailAddress.updateMany({ where: { address }, data: { address } });
    return (
      (await tx.mail.count({ where: { address, kind: 'unasked', createdAt: { gt: this.aDayAgo() } } })) < cap
    );
  }

  private aDayAgo(): Date {
    return new Date(this.context.now() - DAY_MS);
  }
}
