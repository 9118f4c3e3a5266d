import { emailSchema, type Account, type Provider } from '../../../protocol/accounts';
import { nameKey, nameSchema } from '../../../protocol/name';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { Db } from '../../platform/db/db';
import type { Prisma } from '../../platform/db/generated/client';

export async function readAccount(db: Db, userId: string): Promise<Result<{ account: Account }>> {
  const row = await db.account.findUnique({ where: { userId }, include: { identities: true } });
  if (!row) return refuse('not-registered');
  const { passwordHash, email, emailConfirmed, pendingEmail, byMail, identities } = row;
  const providers = identities.map(({ provider }) => provider as Provider);
  return ok({
    account: { hasPassword: passwordHash !== null, email, emailConfirmed, pendingEmail, byMail, providers },
  });
}

/** People give one address for their bots too. Of the accounts that have confirmed it, it stands for this many. */
export const ACCOUNTS_OF_AN_ADDRESS = 3;

export type Holder = Prisma.AccountGetPayload<{ include: { user: true } }>;

/** The accounts that an address signs in to and resets: people before bots, and the oldest first. */
export async function holdersOf(db: Db, typed: string): Promise<Holder[]> {
  const email = emailSchema.safeParse(typed).data;
  if (email === undefined) return [];
  return db.account.findMany({
    where: { email, emailConfirmed: true },
    include: { user: true },
    orderBy: [{ user: { kind: 'asc' } }, { user: { createdAt: 'asc' } }],
    take: ACCOUNTS_OF_AN_ADDRESS,
  });
}

/** Names are public, and one may look like an address. */
export async function accountNamed(db: Db, typed: string): Promise<Holder | null> {
  const name = nameSchema.safeParse(typed).data;
  if (name === undefined) return null;
  return db.account.findFirst({ where: { user: { nameKey: nameKey(name) } }, include: { user: true } });
}
