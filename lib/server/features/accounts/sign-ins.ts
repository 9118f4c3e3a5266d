import { verify } from '@node-rs/argon2';
import type { Credentials, Provider, SignIn } from '../../../protocol/accounts';
import { nameKey } from '../../../protocol/name';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import { networkOf } from '../../platform/base/network';
import { transact } from '../../platform/db/query';
import type { Needs } from '../feature';
import type { Registrar } from './registrar';
import type { Tokens } from './tokens';

export class SignIns {
  constructor(
    private readonly needs: Needs<'db' | 'limits' | 'sessions'>,
    private readonly registrar: Registrar,
    private readonly tokens: Tokens,
  ) {}

  /**
   * A guesser is slowed by their address long before the limit on the name, so one cannot lock its owner out.
   * With a label, the session is a token that settings list.
   */
  async byPassword(
    address: string,
    { name, password }: SignIn,
    label?: string,
  ): Promise<Result<Credentials>> {
    const { db, limits, sessions } = this.needs;
    const key = nameKey(name);
    const allowed = await limits.within('signIns', address, () =>
      limits.within('passwords', `${networkOf(address)} ${key}`, () => limits.consume('signInsOfName', key)),
    );
    if (!allowed.ok) return allowed;

    const row = await db.user.findUnique({ where: { nameKey: key }, include: { account: true } });
    const passwordHash = row?.account?.passwordHash;
    if (!passwordHash || !(await verify(passwordHash, password))) return refuse('wrong-sign-in');
    if (row.bannedAt) return refuse('banned');

    const granted = await sessions.grant(row.id, { account: { passwordHash } }, label);
    if (granted && label !== undefined) await this.tokens.retireOldest(row.id, label);
    const user = { id: row.id, name: row.name, kind: row.kind };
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
}
