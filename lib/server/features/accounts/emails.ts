import type { Account } from '../../../protocol/accounts';
import { RESET_PATH } from '../../../protocol/links';
import { refuse, type Result } from '../../../protocol/refusal';
import type { OpenTransaction, Transaction } from '../../platform/db/db';
import { lockRows } from '../../platform/db/locks';
import { transact } from '../../platform/db/query';
import { asLocale } from '../../platform/language/stored';
import { TRANSLATORS } from '../../platform/language/wording';
import { admitMail, hasUnsubscribed } from '../../platform/mail/addresses';
import type { Needs } from '../feature';
import { readAccount, type Holder } from './account';
import type { Links } from './links';
import type { Passwords } from './passwords';

type Reply = Promise<Result<{ account: Account }>>;

async function lockAccount(tx: Transaction, userId: string): Promise<Holder | null> {
  await lockRows(tx, 'User', userId);
  return tx.account.findUnique({ where: { userId }, include: { user: true } });
}

/** A new address may be mistyped, and its holder a stranger. So only the account itself can give up a confirmed one. */
function mayConfirm(
  { userId, pendingEmail }: Pick<Holder, 'userId' | 'pendingEmail'>,
  callerId: string | undefined,
): boolean {
  return pendingEmail === null || callerId === userId;
}

/** An address that a banned account has confirmed stays taken. Only whoever reads its mail learns that. */
async function isBarred(tx: Transaction, account: Holder, email: string): Promise<boolean> {
  if (account.emailConfirmed && account.email === email) return false;
  return (
    (await tx.account.count({ where: { email, emailConfirmed: true, user: { bannedAt: { not: null } } } })) >
    0
  );
}

/** An account's address. A confirmed one stays until its successor is confirmed, and is told of both steps. */
export class Emails {
  constructor(
    private readonly needs: Needs<'db' | 'ownUrl' | 'face' | 'mailer' | 'mailRetention'>,
    private readonly links: Links,
    private readonly passwords: Passwords,
  ) {}

  /**
   * An address can reset the password, so changing it takes the password. Giving the new one again mails another link,
   * and giving the confirmed one calls the change off.
   */
  async change(userId: string, { email, password }: { email: string | null; password?: string }): Reply {
    const { db } = this.needs;
    const proved = await this.passwords.prove(userId, password);
    if (!proved.ok) return proved;
    const isOverCap = await transact(db, async (tx) => {
      const account = await lockAccount(tx, userId);
      return account !== null && !(await this.propose(tx, account, email));
    });
    return isOverCap ? refuse('too-much-mail') : readAccount(db, userId);
  }

  /** Null for a link that does not hold. `signInAs` is its account, if the caller must first sign in to that. */
  async offer(token: string, callerId?: string): Promise<{ signInAs?: string } | null> {
    const { db } = this.needs;
    const userId = await this.links.ownerOf(db, 'verify', token);
    const account = userId === undefined ? null : await db.account.findUnique({ where: { userId } });
    return account && (mayConfirm(account, callerId) ? {} : { signInAs: userId });
  }

  /** Null for a link that does not hold. One holds until it expires, so following it twice is no error. */
  async confirm(
    token: string,
    callerId?: string,
  ): Promise<Pick<Account, 'byMail'> | 'needs-sign-in' | 'barred' | null> {
    const userId = await this.links.ownerOf(this.needs.db, 'verify', token);
    if (userId === undefined) return null;
    return transact(this.needs.db, async (tx) => {
      const account = await lockAccount(tx, userId);
      const email = account?.pendingEmail ?? account?.email;
      if (!account || !email || (await this.links.ownerOf(tx, 'verify', token)) !== userId) return null;
      if (!mayConfirm(account, callerId)) return 'needs-sign-in';
      if (await isBarred(tx, account, email)) return 'barred';
      if (email !== account.email) await this.replace(tx, account, email);
      const byMail = account.byMail && !(await hasUnsubscribed(tx, email));
      await tx.account.update({ where: { userId }, data: { emailConfirmed: true, byMail } });
      if (byMail) await admitMail(tx, email);
      return { byMail };
    });
  }

  /** Asking for mail undoes an earlier unsubscribing. */
  async switchMail(userId: string, byMail: boolean): Reply {
    const { db } = this.needs;
    await db.$transaction(async (tx) => {
      const [account] = await tx.account.updateManyAndReturn({ where: { userId }, data: { byMail } });
      if (byMail && account?.email && account.emailConfirmed) await admitMail(tx, account.email);
    });
    return readAccount(db, userId);
  }

  /** False, with nothing changed, when the address has had its fill of links. */
  private async propose(tx: OpenTransaction, account: Holder, email: string | null): Promise<boolean> {
    const { userId, user, emailConfirmed, pendingEmail } = account;
    const where = { userId, purpose: 'verify' } as const;
    const earlier = await tx.accountLink.findMany({ where, select: { secretHash: true } });
    const needsLink = email !== null && !(emailConfirmed && email === account.email);
    if (needsLink && !(await this.links.mail(tx, { ...user, email }, 'verify'))) return false;
    if (email === (pendingEmail ?? account.email)) return true;

    await tx.accountLink.deleteMany({ where: { OR: earlier } });
    if (email === null || !emailConfirmed) {
      await this.replace(tx, account, email);
    } else {
      await tx.account.update({ where: { userId }, data: { pendingEmail: needsLink ? email : null } });
      if (needsLink) await this.tell(tx, account, 'leaving', email);
    }
    if (pendingEmail) await this.needs.mailRetention.forget(tx, pendingEmail, false);
    return true;
  }

  /** The former address loses its links to reset the password, and is forgotten but for the mail that says so. */
  private async replace(tx: OpenTransaction, former: Holder, email: string | null): Promise<void> {
    const { userId, emailConfirmed } = former;
    await tx.account.update({
      where: { userId },
      data: { email, emailConfirmed: false, pendingEmail: null },
    });
    await tx.accountLink.deleteMany({ where: { userId, purpose: 'reset' } });
    if (former.email) await this.needs.mailRetention.forget(tx, former.email, emailConfirmed);
    if (emailConfirmed) await this.tell(tx, former, email === null ? 'removed' : 'replaced', email ?? '');
  }

  private async tell(
    tx: Transaction,
    { email: address, user }: Holder,
    news: 'leaving' | 'replaced' | 'removed',
    email: string,
  ): Promise<void> {
    if (address === null) return;
    const locale = asLocale(user.locale);
    const t = TRANSLATORS[locale];
    const link = new URL(RESET_PATH, this.needs.ownUrl).href;
    await this.needs.mailer.post(tx, {
      address,
      kind: 'security',
      locale,
      subject: t(`mail.address.${news}.subject`, { site: (await this.needs.face.read(tx)).name }),
      text: t(`mail.address.${news}.text`, { name: user.name, email, link }),
    });
  }
}
