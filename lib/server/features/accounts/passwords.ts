import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { User } from '../../../protocol/resources';
import type { Session } from '../../people/sessions/sessions';
import type { Transaction } from '../../platform/db/db';
import type { Runtime } from '../../node/wiring/runtime';
import { findUser } from '../../people/users/users';
import { readAccount } from './account';
import { mailAccountLink, ownerOfLink } from './links';

const MOST_ACCOUNTS_OF_AN_ADDRESS = 3;

/** Guards what a stolen session must not do. A user with no password has only the session to show. */
export async function provePassword(
  { argon2, db, limits }: Runtime,
  userId: string,
  password: string | undefined,
): Promise<Result<unknown>> {
  const passwordHash = (await db.account.findUnique({ where: { userId } }))?.passwordHash;
  if (!passwordHash) return ok(null);
  return limits.within('passwords', userId, async () =>
    password !== undefined && (await argon2.verify(passwordHash, password))
      ? ok(null)
      : refuse('wrong-password'),
  );
}

/** Ends every reset link, and every session but `keptId`. False, with nothing changed, when `isAllowed` says so. */
export async function setPassword(
  { argon2, sessions }: Runtime,
  userId: string,
  password: string,
  { keptId, isAllowed }: { keptId?: string; isAllowed?: (tx: Transaction) => Promise<boolean> } = {},
): Promise<boolean> {
  const passwordHash = await argon2.hash(password);
  const revoked = await sessions.revoke(userId, { id: { not: keptId } }, async (tx) => {
    if ((await isAllowed?.(tx)) === false) return false;
    await tx.accountLink.deleteMany({ where: { userId, purpose: 'reset' } });
    // A reset takes the account back, also from whoever tied another site's sign-in to it.
    if (keptId === undefined) await tx.identity.deleteMany({ where: { userId } });
    return (await tx.account.updateMany({ where: { userId }, data: { passwordHash } })).count === 1;
  });
  return revoked !== null;
}

export async function changePassword(
  runtime: Runtime,
  { id, userId }: Session,
  { password, newPassword }: { password?: string; newPassword: string },
): Promise<Result<unknown>> {
  const account = await readAccount(runtime.db, userId);
  const proved = account.ok ? await provePassword(runtime, userId, password) : account;
  if (!proved.ok) return proved;
  const isAllowed = async (tx: Transaction): Promise<boolean> =>
    (await tx.session.count({ where: { id } })) === 1;
  const isSet = await setPassword(runtime, userId, newPassword, { keptId: id, isAllowed });
  return isSet ? ok(null) : refuse('bad-credentials');
}

/** It answers the same whether or not there is such an account, because addresses are private. */
export async function requestReset(runtime: Runtime, nameOrAddress: string): Promise<Result<unknown>> {
  const { db } = runtime;
  const named = await findUser(db, nameOrAddress);
  const email = nameOrAddress.toLowerCase().replaceAll('\0', '');
  const accounts = await db.account.findMany({
    where: { emailConfirmed: true, OR: [{ email }, ...(named.ok ? [{ userId: named.value.id }] : [])] },
    include: { user: true },
    take: MOST_ACCOUNTS_OF_AN_ADDRESS,
  });
  for (const { user, email } of accounts) {
    if (email !== null)
      await db.$transaction((tx) => mailAccountLink(runtime, tx, { ...user, email }, 'reset'));
  }
  return ok(null);
}

export async function resetPassword(
  runtime: Runtime,
  { token, password }: { token: string; password: string },
): Promise<Result<{ user: User }>> {
  const ownerIn = (tx: Transaction): Promise<string | undefined> => ownerOfLink(runtime, tx, 'reset', token);
  const userId = await ownerIn(runtime.db);
  const isAllowed = async (tx: Transaction): Promise<boolean> => (await ownerIn(tx)) === userId;
  const isSet = userId !== undefined && (await setPassword(runtime, userId, password, { isAllowed }));
  return isSet ? ok({ user: await runtime.users.get(userId) }) : refuse('link-expired');
}
