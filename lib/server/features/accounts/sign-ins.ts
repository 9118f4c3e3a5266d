import type { Credentials, Provider, SignIn } from '../../../protocol/accounts';

import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { User } from '../../../protocol/resources';
import { isRegistered } from '../../../protocol/user';
import { transact } from '../../platform/db/query';

import type { Needs } from '../feature';
import { refuseBanned, type BanNotices } from './ban-notices';
import type { Hashing } from './hashing';
import { PasswordCheck } from './password-check';
import type { Registrar } from './registrar';
import type { Tokens } from './tokens';

export class SignIns {
  private readonly check: PasswordCheck;

  constructor(
    private readonly needs: Needs<'db' | 'limits' | 'sessions'>,
    private readonly registrar: Registrar,
    private readonly tokens: Tokens,
    private readonly hashing: Hashing,
    private readonly banNotices: BanNotices,
  ) {
    this.check = new PasswordCheck(needs);
  }

  /** With a label, the session is a token that settings list. */
  async byPassword(address: string, signIn: SignIn, label?: string): Promise<Result<Credentials>> {
    // The limits come inside the turn. Outside it, a class that is waiting would count as so many wrong guesses.
    const proved = await this.hashing.enqueue(() => this.check.prove(address, signIn), address);
    if (!proved.ok) return proved;

    const { user, passwordHash } = proved.value;
    const granted = await this.needs.sessions.grant(user.id, { account: { passwordHash } }, label);
    if (granted && label !== undefined) await this.tokens.retireOldest(user.id, label);
    return granted ? ok({ user, token: granted.token }) : refuse('wrong-sign-in');
  }

  /**
   * Signs in whoever another site vouches for, and returns the session's secret. Someone new is tied to the `present`
   * user, or else to a new guest, who keeps their name and games. An account that is present is never swapped for
   * another. Addresses are never matched: a site may not have checked them.
   */
  async through(
    identity: { provider: Provider; subject: string },
    present: User | undefined,
    newGuest: () => Promise<Result<{ user: User }>>,
  ): Promise<Result<string>> {
    const { db, sessions } = this.needs;
    let userId = (await db.identity.findUnique({ where: { provider_subject: identity } }))?.userId;
    if (userId === undefined) {
      const found = present ? ok({ user: present }) : await newGuest();
      if (!found.ok) return found;
      const { id } = found.value.user;
      await transact(db, async (tx) => {
        await this.registrar.promote(tx, id, { kind: 'member' });
        await tx.identity.create({ data: { ...identity, userId: id } });
      });
      userId = id;
    } else if (present && isRegistered(present) && present.id !== userId) {
      return refuse('identity-taken');
    }
    const granted = await sessions.grant(userId, { account: { identities: { some: identity } } });
    if (granted) return ok(granted.token);
    const refusal = refuseBanned(await db.user.findUniqueOrThrow({ where: { id: userId } }));
    return { ...refusal, values: { ...refusal.values, notice: await this.banNotices.issue(userId) } };
  }
}
