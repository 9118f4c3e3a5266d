import { DAY_MS, HOUR_MS } from '../../../match/durations';
import { resetPath } from '../../../protocol/links';
import { hashSecret, newToken } from '../../platform/base/ids';
import type { Transaction } from '../../platform/db/db';
import type { AccountLink, LinkPurpose } from '../../platform/db/generated/client';
import { localeOfUser } from '../../platform/language/stored';
import { TRANSLATORS } from '../../platform/language/wording';
import { mailLink } from '../../platform/mail/addresses';
import type { Needs } from '../feature';

const LIFETIME_MS = { verify: 7 * DAY_MS, reset: HOUR_MS };

/** The links that are mailed or handed to an account, to confirm its address or to reset its password. */
export class Links {
  constructor(private readonly needs: Needs<'db' | 'now' | 'ownUrl' | 'face' | 'mailer'>) {}

  /** False when the address has had its fill of such mail. */
  async mail(
    tx: Transaction,
    { id: userId, name, email }: { id: string; name: string; email: string },
    purpose: LinkPurpose,
  ): Promise<boolean> {
    const { face, mailer, ownUrl } = this.needs;
    const token = newToken();
    const isReset = purpose === 'reset';
    const link = isReset ? new URL(resetPath(token), ownUrl).href : mailLink(ownUrl, 'verify', token);
    const locale = await localeOfUser(tx, userId);
    const t = TRANSLATORS[locale];
    const { name: site, welcome } = await face.read(tx);
    const text = t(`mail.${purpose}.text`, { site, name, link });
    const isPosted = await mailer.post(tx, {
      address: email,
      kind: isReset ? 'reset' : 'confirmation',
      locale,
      subject: t(`mail.${purpose}.subject`, { site }),
      text: isReset || !welcome ? text : `${welcome}\n\n${text}`,
    });
    if (isPosted) await this.store(tx, token, { userId, purpose });
    return isPosted;
  }

  /** A link to reset a password, for a moderator or the operator to hand over. It ends any that a moderator made before. */
  async handOut(
    tx: Transaction,
    userId: string,
    issuerId: string | null,
  ): Promise<{ path: string; expiresAt: Date }> {
    const token = newToken();
    await tx.accountLink.deleteMany({ where: { userId, issuerId: { not: null } } });
    return {
      path: resetPath(token),
      expiresAt: await this.store(tx, token, { userId, purpose: 'reset', issuerId }),
    };
  }

  /** Null for a link that does not hold. */
  find(tx: Transaction, purpose: LinkPurpose, token: string): Promise<AccountLink | null> {
    const where = { secretHash: hashSecret(token), purpose, expiresAt: { gt: new Date(this.needs.now()) } };
    return tx.accountLink.findUnique({ where });
  }

  /** Whose link this is, while it holds. */
  async ownerOf(tx: Transaction, purpose: LinkPurpose, token: string): Promise<string | undefined> {
    return (await this.find(tx, purpose, token))?.userId;
  }

  async clearExpired(): Promise<void> {
    const { db, now } = this.needs;
    await db.accountLink.deleteMany({ where: { expiresAt: { lte: new Date(now()) } } });
  }

  private async store(
    tx: Transaction,
    token: string,
    link: { userId: string; purpose: LinkPurpose; issuerId?: string | null },
  ): Promise<Date> {
    const expiresAt = new Date(this.needs.now() + LIFETIME_MS[link.purpose]);
    await tx.accountLink.create({ data: { ...link, secretHash: hashSecret(token), expiresAt } });
    return expiresAt;
  }
}
