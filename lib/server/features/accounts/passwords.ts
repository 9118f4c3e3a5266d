import { verify } from '@node-rs/argon2';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { User } from '../../../protocol/resources';
import type { Session } from '../../people/sessions/sessions';

import type { Transaction } from '../../platform/db/db';
import { holdsSecrets } from '../../play/room-state/seated';
import type { Needs } from '../feature';
import { accountNamed, holdersOf, readAccount } from './account';
import type { Hashing } from './hashing';
import type { Links } from './links';

export class Passwords {
  constructor(
    private readonly needs: Needs<'db' | 'limits' | 'users' | 'sessions' | 'moderators'>,
    private readonly links: Links,
    private readonly hashing: Hashing,
  ) {}

  /** Guards what a stolen session must not do. A user with no password has only the session to show. */
  async prove(userId: string, password: string | undefined): Promise<Result<unknown>> {
    const passwordHash = (await this.needs.db.account.findUnique({ where: { userId } }))?.passwordHash;
    if (!passwordHash) return ok(null);
    return this.needs.limits.within('passwords', userId, () =>
      this.hashing.enqueue(async () =>
        password !== undefined && (await verify(passwordHash, password))
          ? ok(null)
          : refuse('wrong-password'),
      ),
    );
  }

  /**
   * Ends what an intruder may have left: every mailed link, a pending address, and every session but `keptId`. A reset,
   * which keeps none, also disconnects other sites. False, with nothing changed, when `isAllowed` says so.
   */
  async set(
    userId: string,
    password: string,
    { keptId, isAllowed }: { keptId?: string; isAllowed?: (tx: Transaction) => Promise<boolean> } = {},
  ): Promise<Result<boolean>> {
    const hashed = await this.hashing.hash(password);
    if (!hashed.ok) return hashed;
    const passwordHash = hashed.value;
    const revoked = await this.needs.sessions.revoke(userId, { id: { not: keptId } }, async (tx) => {
      if ((await isAllowed?.(tx)) === false) return false;
      await tx.accountLink.deleteMany({ where: { userId } });
      // A banned user's identities stay taken, or a reset would free them for a new account.
      if (keptId === undefined)
        await tx.identity.deleteMany({ where: { userId, account: { user: { bannedAt: null } } } });
      const data = { passwordHash, pendingEmail: null };
      return (await tx.account.updateMany({ where: { userId }, data })).count === 1;
    });
    return ok(revoked !== null);
  }

  async change(
    { id, userId }: Session,
    { password, newPassword }: { password?: string; newPassword: string },
  ): Promise<Result<unknown>> {
    const account = await readAccount(this.needs.db, userId);
    const proved = account.ok ? await this.prove(userId, password) : account;
    if (!proved.ok) return proved;
    const isAllowed = async (tx: Transaction): Promise<boolean> =>
      (await tx.session.count({ where: { id } })) === 1;
    const isSet = await this.set(userId, newPassword, { keptId: id, isAllowed });
    if (!isSet.ok) return isSet;
    return isSet.value ? ok(null) : refuse('bad-credentials');
  }

  /** It answers the same whether or not there is such an account, because addresses are private. */
  async requestReset(nameOrAddress: string): Promise<Result<unknown>> {
    const { db } = this.needs;
    const [named, holders] = await Promise.all([
      accountNamed(db, nameOrAddress),
      holdersOf(db, nameOrAddress),
    ]);
    const isNamedApart = named?.emailConfirmed && !holders.some(({ userId }) => userId === named.userId);
    for (const { user, email } of isNamedApart ? [named, ...holders] : holders) {
      if (email !== null) await db.$transaction((tx) => this.links.mail(tx, { ...user, email }, 'reset'));
    }
    return ok(null);
  }

  /** Whose password a link resets, if it may just now. A moderator's link must be no way in to a game's secrets or a colleague. */
  async checkReset(token: string, tx: Transaction = this.needs.db): Promise<Result<string>> {
    const { moderators } = this.needs;
    const link = await this.links.find(tx, 'reset', token);
    if (!link) return refuse('link-expired');
    const { userId, issuerId } = link;
    if (issuerId === null) return ok(userId);
    if (!(await moderators.has(issuerId, tx)) || (await moderators.has(userId, tx)))
      return refuse('link-expired');
    return (await holdsSecrets(tx, userId)) ? refuse('holds-secrets') : ok(userId);
  }

  async reset({ token, password }: { token: string; password: string }): Promise<Result<{ user: User }>> {
    const owner = await this.checkReset(token);
    if (!owner.ok) return owner;
    const isAllowed = async (tx: Transaction): Promise<boolean> => (await this.checkReset(token, tx)).ok;
    const isSet = await this.set(owner.value, password, { isAllowed });
    if (!isSet.ok) return isSet;
    return isSet.value ? ok({ user: await this.needs.users.get(owner.value) }) : refuse('link-expired');
  }
}
