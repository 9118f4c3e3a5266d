import { DAY_MS, HOUR_MS } from '../../../match/durations';
import { resetPath } from '../../../protocol/links';
import { hashSecret, newToken } from '../../platform/base/ids';
import type { Transaction } from '../../platform/db/db';
import type { LinkPurpose } from '../../platform/db/generated/client';
import { localeOfUser } from '../../platform/language/stored';
import { TRANSLATORS } from '../../platform/language/wording';
import { mailLink } from '../../platform/mail/addresses';
import type { Needs } from '../feature';

const LIFETIME_MS = { verify: 7 * DAY_MS, reset: HOUR_MS };

/** The links that are mailed to an account, to confirm its address or to reset its password. */
export class Links {
  constructor(private readonly needs: Needs<'db' | 'now' | 'ownUrl' | 'face' | 'mailer'>) {}

  /** False when the address has had its fill of such mail. */
  async mail(
    tx: Transaction,
    { id: userId, name, email }: { id: string; name: string; email: string },
    purpose: LinkPurpose,
  ): Promise<boolean> {
    const { face, mailer, now, ownUrl } = this.needs;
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
    if (isPosted) {
      const expiresAt = new Date(now() + LIFETIME_MS[purpose]);
      await tx.accountLink.create({ data: { secretHash: hashSecret(token), userId, purpose, expiresAt } });
    }
    return isPosted;
  }

  /** Whose link this is, while it holds. */
  async ownerOf(tx: Transaction, purpose: LinkPurpose, token: string): Promise<string | undefined> {
    const where = { secretHash: hashSecret(token), purpose, expiresAt: { gt: new Date(this.needs.now()) } };
    return (await tx.accountLink.findUnique({ where }))?.userId;
  }

  async clearExpired(): Promise<void> {
    const { db, now } = this.needs;
    await db.accountLink.deleteMany({ where: { expiresAt: { lte: new Date(now()) } } });
  }
}
