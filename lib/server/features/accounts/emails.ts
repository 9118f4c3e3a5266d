import type { Account } from '../../../protocol/accounts';
import { refuse, type Result } from '../../../protocol/refusal';
import type { Transaction } from '../../platform/db/db';
import { lockRows } from '../../platform/db/locks';
import { transact } from '../../platform/db/query';
import { admitMail } from '../../platform/mail/addresses';
import type { Needs } from '../feature';
import { readAccount } from './account';
import type { Links } from './links';
import type { Passwords } from './passwords';

type Reply = Promise<Result<{ account: Account }>>;

/** Asking for mail undoes an earlier unsubscribing. */
async function update(
  tx: Transaction,
  userId: string,
  data: { byMail?: boolean; emailConfirmed?: true },
): Promise<void> {
  const [account] = await tx.account.updateManyAndReturn({ where: { userId }, data });
  if (account?.email && account.emailConfirmed && account.byMail) await admitMail(tx, account.email);
}

export class Emails {
  constructor(
    private readonly needs: Needs<'db' | 'mailRetention' | 'users'>,
    private readonly links: Links,
    private readonly passwords: Passwords,
  ) {}

  /** An address can reset the password, so changing it takes the password. Giving it again mails a new link. */
  async change(userId: string, { email, password }: { email: string | null; password?: string }): Reply {
    const { db } = this.needs;
    const before = await readAccount(db, userId);
    if (!before.ok) return before;
    const proved = await this.passwords.prove(userId, password);
    if (!proved.ok) return proved;
    const { account } = before.value;
    if (email === account.email && account.emailConfirmed) return before;

    const user = await this.needs.users.get(userId);
    const isMailed = await transact(db, async (tx) => {
      await lockRows(tx, 'User', userId);
      const earlier = await tx.accountLink.findMany({ where: { userId }, select: { secretHash: true } });
      const former = await tx.account.findUnique({ where: { userId }, select: { email: true } });
      // The mail comes first, so that a refusal leaves the present address as it is.
      if (email !== null && !(await this.links.mail(tx, { ...user, email }, 'verify'))) return false;
      if (former?.email === email) return true;
      await tx.account.updateMany({ where: { userId }, data: { email, emailConfirmed: false } });
      await tx.accountLink.deleteMany({ where: { OR: earlier } });
      if (former?.email) await this.needs.mailRetention.forget(tx, former.email);
      return true;
    });
    return isMailed ? readAccount(db, userId) : refuse('too-much-mail');
  }

  /** The link holds until it expires, so following it twice is no error. */
  async confirm(token: string): Promise<boolean> {
    const userId = await this.links.ownerOf(this.needs.db, 'verify', token);
    if (userId === undefined) return false;
    return this.needs.db.$transaction(async (tx) => {
      await lockRows(tx, 'User', userId);
      const holds = (await this.links.ownerOf(tx, 'verify', token)) === userId;
      if (holds) await update(tx, userId, { emailConfirmed: true });
      return holds;
    });
  }

  async switchMail(userId: string, byMail: boolean): Reply {
    const { db } = this.needs;
    await db.$transaction((tx) => update(tx, userId, { byMail }));
    return readAccount(db, userId);
  }
}
