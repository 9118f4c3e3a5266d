import type { Account, Provider } from '../../../protocol/accounts';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { Db } from '../../platform/db/db';

export async function readAccount(db: Db, userId: string): Promise<Result<{ account: Account }>> {
  const row = await db.account.findUnique({ where: { userId }, include: { identities: true } });
  if (!row) return refuse('not-registered');
  const { passwordHash, email, emailConfirmed, byMail, identities } = row;
  const providers = identities.map(({ provider }) => provider as Provider);
  return ok({ account: { hasPassword: passwordHash !== null, email, emailConfirmed, byMail, providers } });
}
