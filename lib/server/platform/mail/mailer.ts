import type { SendMailOptions } from 'nodemailer';
import { DAY_MS, HOUR_MS } from '../../../match/durations';
import type { Locale } from '../../../protocol/locale';
import { DELIVERY_MS, lease, retryAt } from '../base/outbox';
import type { Basics, Transaction } from '../db/db';
import type { Mail, MailAddress, MailKind } from '../db/generated/client';
import { every, type Duties } from '../duties/duties';
import type { FaceStore } from '../face/face-store';
import { asLocale } from '../language/stored';
import { TRANSLATORS } from '../language/wording';
import { knowAddress, mailLink } from './addresses';
import { letterhead } from './letterhead';
import type { Send } from './transport';

/** How much of each kind that a stranger can cause goes to one address. */
const CAPS: Partial<Record<MailKind, { most: number; ms: number }>> = {
  unasked: { most: 20, ms: DAY_MS },
  confirmation: { most: 5, ms: DAY_MS },
  reset: { most: 3, ms: HOUR_MS },
};
/** Mail about an address itself or its account's keys. It needs no confirmed address, and queues behind no other mail. */
const URGENT: readonly MailKind[] = ['confirmation', 'reset', 'security'];
const KEPT_FROM_ROUTINE = 2;
const BATCH = 100;

export interface Letter {
  address: string;
  kind: MailKind;
  locale: Locale;
  subject: string;
  text: string;
  /** Leaves the last of the daily cap to mail that matters more. */
  isRoutine?: boolean;
}

/** A server that rejects mail outright may only be over its quota or wrongly set up, so it gets this long. */
const REJECTED_MS = 7 * DAY_MS;

/** RFC 3463 and 7505: no such mailbox or domain, bad syntax, moved, or a domain that takes no mail. */
const BAD_RECIPIENT = /\b5\.1\.(1|2|3|6|10)\b/;

interface SmtpError {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

/** A server that is down or busy is tried for ever. */
function isFinal({ command, response = '', responseCode = 0 }: SmtpError, ageMs: number): boolean {
  const hasNoMailbox = command === 'RCPT TO' && BAD_RECIPIENT.test(response);
  return responseCode >= 500 && (hasNoMailbox || ageMs > REJECTED_MS);
}

/** Asked only as a mail is sent, so whoever gave the address cannot learn that it has unsubscribed. */
function isWelcome(kind: MailKind, { confirmed, unsubscribed }: MailAddress): boolean {
  return kind === 'confirmation' ? !unsubscribed : confirmed || URGENT.includes(kind);
}

/** The site's mail. Commands write to an outbox in their own transaction, so no mail is lost and none is waited for. */
export class Mailer implements Duties {
  readonly jobs = [every(DELIVERY_MS, 'mail delivery', (stopping) => this.deliver(stopping))];

  constructor(
    private readonly context: Basics,
    private readonly send: Send,
    private readonly ownUrl: URL,
    private readonly face: FaceStore,
  ) {}

  /** An address gets one confirmation link, however many classic players give it. */
  async invite(tx: Transaction, address: string, locale: Locale): Promise<void> {
    await knowAddress(tx, address);
    const [fresh] = await tx.mailAddress.updateManyAndReturn({
      where: { address, invited: false, unsubscribed: false },
      data: { invited: true },
    });
    if (!fresh) return;
    const t = TRANSLATORS[locale];
    const { name: site } = await this.face.read(tx);
    const text = t('mail.confirmation.text', { site, link: mailLink(this.ownUrl, 'confirm', fresh.token) });
    await this.post(tx, {
      address,
      kind: 'confirmation',
      locale,
      subject: t('mail.confirmation.subject', { site }),
      text,
    });
  }

  /** False when the letter is over its cap. */
  async post(tx: Transaction, { isRoutine, ...letter }: Letter): Promise<boolean> {
    const now = new Date(this.context.now());
    await knowAddress(tx, letter.address);
    if (await this.isOverCap(tx, { ...letter, isRoutine })) return false;
    await tx.mail.create({ data: { ...letter, createdAt: now, dueAt: now }, select: { id: true } });
    return true;
  }

  /** Sends what is due. It stops when the server fails, as the next mail would meet the same, but not for one recipient. */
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
      // One reader's news keeps its order, so that "your turn" never follows "game over".
      const older =
        !URGENT.includes(mail.kind) &&
        (await db.mail.findFirst({
          where: { address, id: { lt: id }, dueAt: { not: null } },
          orderBy: { id: 'asc' },
        }));
      if (older) {
        await db.mail.updateMany({ where: { id, dueAt }, data: { dueAt: older.dueAt } });
        continue;
      }

      if ((await db.mail.updateMany({ where: { id, dueAt }, data: lease(now()) })).count === 0) continue;

      const again = await this.attempt(mail);
      // The row stays to count against its cap. Its text may hold a secret link.
      await db.mail.updateMany({
        where: { id },
        data: again ? { dueAt: again.at } : { dueAt: null, subject: '', text: '' },
      });
      if (again?.isServerAtFault) return;
      // Another node may have put the next mail off until this one's lease ends.
      const dueNow = new Date(now());
      if (!again)
        await db.mail.updateMany({
          where: { address, attempts: 0, dueAt: { gt: dueNow } },
          data: { dueAt: dueNow },
        });
    }
  }

  /** When to try again, if ever. */
  private async attempt(
    mail: Mail & { to: MailAddress },
  ): Promise<{ at: Date; isServerAtFault: boolean } | null> {
    if (!isWelcome(mail.kind, mail.to)) return null;
    const name = `${mail.createdAt.getTime()}-${mail.id}`;
    const { name: site } = await this.face.read();
    const composed = await this.compose(mail, name, site);
    try {
      await this.send(composed, name, site);
      return null;
    } catch (error) {
      const { code, command, responseCode } = error as SmtpError;
      const willRetry = !isFinal(error as SmtpError, this.context.now() - mail.createdAt.getTime());
      // An address whose one link never arrived may be given again.
      if (!willRetry)
        await this.context.db.mailAddress.deleteMany({ where: { address: mail.address, confirmed: false } });
      this.context.log.warn({ mail: mail.id, code, responseCode, willRetry }, 'a mail was not delivered');
      const at = retryAt(this.context.now(), mail.attempts);
      return willRetry ? { at, isServerAtFault: command !== 'RCPT TO' } : null;
    }
  }

  private async compose(
    { address, subject, text, locale, createdAt, to }: Mail & { to: MailAddress },
    name: string,
    site: string,
  ): Promise<SendMailOptions> {
    const link = mailLink(this.ownUrl, 'unsubscribe', to.token);
    const whole = `${text}\n\n-- \n${TRANSLATORS[asLocale(locale)]('mail.footer', { site, link })}\n`;
    return {
      to: { name: '', address },
      subject,
      text: whole,
      ...(await letterhead(this.face, whole, this.ownUrl)),
      date: createdAt,
      // A crash between sending and noting it sends a mail twice, and mail programs fold the two by this.
      messageId: `<${name}@${this.ownUrl.hostname}>`,
      list: { unsubscribe: link },
      headers: {
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        'Auto-Submitted': 'auto-generated',
        'Content-Language': locale,
      },
    };
  }

  private async isOverCap(tx: Transaction, { address, kind, isRoutine }: Letter): Promise<boolean> {
    const cap = CAPS[kind];
    if (!cap) return false;
    // Locks the address, so that games which move at once count one after another.
    await tx.mailAddress.updateMany({ where: { address }, data: { address } });
    const count = await tx.mail.count({ where: { address, kind, createdAt: { gt: this.ago(cap.ms) } } });
    return count >= cap.most - (isRoutine ? KEPT_FROM_ROUTINE : 0);
  }

  private ago(ms: number): Date {
    return new Date(this.context.now() - ms);
  }
}
