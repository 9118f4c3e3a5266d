import { refuse, type Refusal } from '../../../protocol/refusal';
import { hashSecret, newToken } from '../../platform/base/ids';
import type { Db, Transaction } from '../../platform/db/db';

export function refuseBanned({ banReason }: { banReason: string | null }): Refusal {
  return refuse('banned', { hasReason: String(banReason !== null), reason: banReason ?? '' });
}

/** Knows a banned user's browsers by the secrets that they still hold, so that each can be told why it was signed out. */
export class BanNotices {
  constructor(private readonly db: Db) {}

  /** Call it before the user's sessions are deleted. */
  async keep(tx: Transaction, userId: string): Promise<void> {
    const select = { secretHash: true, userId: true };
    await tx.bannedSession.createMany({
      data: await tx.session.findMany({ where: { userId, label: null }, select }),
    });
  }

  async forget(tx: Transaction, userId: string): Promise<void> {
    await tx.bannedSession.deleteMany({ where: { userId } });
  }

  async erase(tx: Transaction, userId: string): Promise<void> {
    await tx.bannedSession.deleteMany({ where: { OR: [{ userId }, { successorId: userId }] } });
  }

  async isSuccessor(successorId: string): Promise<boolean> {
    return (await this.db.bannedSession.count({ where: { successorId } })) > 0;
  }

  /** A secret for someone whom another site vouches for. It goes in an address, where the reason itself could be forged. */
  async issue(userId: string): Promise<string> {
    const secret = newToken();
    await this.db.bannedSession.create({ data: { secretHash: hashSecret(secret), userId } });
    return secret;
  }

  async read(secret: string): Promise<Refusal | null> {
    const found = await this.db.bannedSession.findUnique({
      where: { secretHash: hashSecret(secret) },
      include: { user: true },
    });
    return found?.user.bannedAt ? refuseBanned(found.user) : null;
  }

  /** Notes who signs in on a browser that held this secret. It is only a hint: a school's browsers are shared. */
  async noteSuccessor(secret: string, successorId: string): Promise<void> {
    await this.db.bannedSession.updateMany({
      where: { secretHash: hashSecret(secret), successorId: null },
      data: { successorId },
    });
  }
}
