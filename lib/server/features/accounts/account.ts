import { PROVIDERS, type Account, type Provider } from '../../../protocol/accounts';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { Db } from '../../platform/db/db';

export async function readAccount(db: Db, userId: string): Promise<Result<{ account: Account }>> {
  const row = await db.account.findUnique({ where: { userId }, include: { identities: true } });
  if (!row) return refuse('not-registered');
  const { passwordHash, email, emailConfirmed, byMail, identities } = row;
  const providers = identities.map(({ provider }) => provider as Provider);
  return ok({ account: { hasPassword: passwordHash !== null, email, emailConfirmed, byMail, providers } });
}

/** It takes a password, so that a way in is left. */
export async function unlinkProvider(
  db: Db,
  userId: string,
  name: string,
): Promise<Result<{ account: Account }>> {
  const provider = PROVIDERS.find((each) => each === name.toLowerCase());
  const before = await readAccount(db, userId);
  if (!before.ok) return before;
  if (!provider) return refuse('route-not-found');
  if (!before.value.account.hasPassword) return refuse('no-password');
  await db.identity.deleteMany({ where: { userId, provider } });
  return readAccount(db, userId);
}
