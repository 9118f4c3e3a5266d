import type { Credentials, Provider, SignIn } from '../../../protocol/accounts';
import { nameKey } from '../../../protocol/name';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import { networkOf } from '../../platform/base/network';
import type { Runtime } from '../../node/wiring/runtime';
import { promote } from './register';
import { retireOldest } from './tokens';

/**
 * A guesser is slowed by their address long before the limit on the name, so one cannot lock its owner out.
 * With a label, the session is a token that settings list.
 */
export async function signIn(
  runtime: Runtime,
  address: string,
  { name, password }: SignIn,
  label?: string,
): Promise<Result<Credentials>> {
  const { argon2, db, limits, sessions } = runtime;
  const key = nameKey(name);
  const allowed = await limits.within('signIns', address, () =>
    limits.within('passwords', `${networkOf(address)} ${key}`, () => limits.consume('signInsOfName', key)),
  );
  if (!allowed.ok) return allowed;

  const row = await db.user.findUnique({ where: { nameKey: key }, include: { account: true } });
  const passwordHash = row?.account?.passwordHash;
  if (!passwordHash || !(await argon2.verify(passwordHash, password))) return refuse('wrong-sign-in');
  if (row.bannedAt) return refuse('banned');

  const granted = await sessions.grant(row.id, { account: { passwordHash } }, label);
  if (granted && label !== undefined) await retireOldest(runtime, row.id, label);
  const user = { id: row.id, name: row.name, kind: row.kind };
  return granted ? ok({ user, token: granted.token }) : refuse('wrong-sign-in');
}

/**
 * Signs in whoever another site vouches for, and returns the session's secret. Someone new is tied to the user that
 * `present` gives, who keeps their name and games. Addresses are never matched: a site may not have checked them.
 */
export async function signInThrough(
  { db, rooms, sessions }: Runtime,
  identity: { provider: Provider; subject: string },
  present: () => Promise<Result<Credentials>>,
): Promise<Result<string>> {
  let userId = (await db.identity.findUnique({ where: { provider_subject: identity } }))?.userId;
  if (userId === undefined) {
    const found = await present();
    if (!found.ok) return found;
    const { id } = found.value.user;
    await db.$transaction(async (tx) => {
      await promote(tx, id, { kind: 'member' });
      await tx.identity.create({ data: { ...identity, userId: id } });
    });
    await rooms.refreshPlayer(id);
    userId = id;
  }
  const granted = await sessions.grant(userId, { account: { identities: { some: identity } } });
  return granted ? ok(granted.token) : refuse('banned');
}
