import { verify } from '@node-rs/argon2';
import type { Credentials, Provider, SignIn } from '../../../protocol/accounts';
import { nameKey } from '../../../protocol/name';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { User } from '../../../protocol/resources';
import { networkOf } from '../../platform/base/network';
import { transact } from '../../platform/db/query';
import type { Limit } from '../../platform/limits/rate-limits';
import type { Needs } from '../feature';
import type { Hashing } from './hashing';
import type { Registrar } from './registrar';
import type { Tokens } from './tokens';

interface Proved {
  user: User;
  passwordHash: string;
}

export class SignIns {
  constructor(
    private readonly needs: Needs<'db' | 'limits' | 'sessions'>,
    private readonly registrar: Registrar,
    private readonly tokens: Tokens,
    private readonly hashing: Hashing,
  ) {}

  /** With a label, the session is a token that settings list. */
  async byPassword(address: string, signIn: SignIn, label?: string): Promise<Result<Credentials>> {
    // The limits come inside the turn. Outside it, a class that is waiting would count as so many wrong guesses.
    const proved = await this.hashing.inTurn(() => this.proveWithinLimits(address, signIn), address);
    if (!proved.ok) return proved;

    const { user, passwordHash } = proved.value;
    const granted = await this.needs.sessions.grant(user.id, { account: { passwordHash } }, label);
    if (granted && label !== undefined) await this.tokens.retireOldest(user.id, label);
    return granted ? ok({ user, token: granted.token }) : refuse('wrong-sign-in');
  }

  /**
   * Signs in whoever another site vouches for, and returns the session's secret. Someone new is tied to the user that
   * `present` gives, who keeps their name and games. Addresses are never matched: a site may not have checked them.
   */
  async through(
    identity: { provider: Provider; subject: string },
    present: () => Promise<Result<Credentials>>,
  ): Promise<Result<string>> {
    const { db, sessions } = this.needs;
    let userId = (await db.identity.findUnique({ where: { provider_subject: identity } }))?.userId;
    if (userId === undefined) {
      const found = await present();
      if (!found.ok) return found;
      const { id } = found.value.user;
      await transact(db, async (tx) => {
        await this.registrar.promote(tx, id, { kind: 'member' });
        await tx.identity.create({ data: { ...identity, userId: id } });
      });
      userId = id;
    }
    const granted = await sessions.grant(userId, { account: { identities: { some: identity } } });
    return granted ? ok(granted.token) : refuse('banned');
  }

  /** A guesser is slowed by their address long before the limit on the name, so one cannot lock its owner out. */
  private proveWithinLimits(address: string, { name, password }: SignIn): Promise<Result<Proved>> {
    const { limits } = this.needs;
    const key = nameKey(name);
    const guessing = (
      limit: Limit,
      caller: string,
      attempt: () => Promise<Result<Proved>>,
    ): Promise<Result<Proved>> => limits.countingFailures(limit, caller, 'wrong-sign-in', attempt);
    return guessing('wrongSignIns', address, () =>
      guessing('wrongSignInsOfNameAtAddress', `${networkOf(address)} ${key}`, () =>
        guessing('wrongSignInsOfName', key, () =>
          limits.within('signIns', address, () => this.prove(key, password)),
        ),
      ),
    );
  }

  private async prove(key: string, password: string): Promise<Result<Proved>> {
    const row = await this.needs.db.user.findUnique({ where: { nameKey: key }, include: { account: true } });
    const passwordHash = row?.account?.passwordHash;
    if (!passwordHash || !(await verify(passwordHash, password))) return refuse('wrong-sign-in');
    const { id, name, kind, bannedAt } = row;
    return bannedAt ? refuse('banned') : ok({ user: { id, name, kind }, passwordHash });
  }
}
