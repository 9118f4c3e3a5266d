import { isId } from '../../platform/base/ids';
import type { Db, Transaction } from '../../platform/db/db';
import type { ModerationLog } from './moderation-log';

/** Only the operator acts on a moderator, or on a bot of theirs. */
export async function isBeyondModerators(db: Transaction, id: string): Promise<boolean> {
  const role = { isModerator: true };
  return isId(id) && (await db.user.count({ where: { id, OR: [role, { ownedBy: { owner: role } }] } })) > 0;
}

/** Who moderates. It is read from the database each time, so a demotion holds at once on every node. */
export class Moderators {
  constructor(
    private readonly db: Db,
    private readonly log: ModerationLog,
  ) {}

  /** Inside a transaction, pass that transaction. */
  async has(userId: string | null, db: Transaction = this.db): Promise<boolean> {
    return userId !== null && (await db.user.count({ where: { id: userId, isModerator: true } })) > 0;
  }

  async hasAny(): Promise<boolean> {
    return (await this.db.user.findFirst({ where: { isModerator: true }, select: { id: true } })) !== null;
  }

  async ids(db: Transaction = this.db): Promise<string[]> {
    return (await db.user.findMany({ where: { isModerator: true }, select: { id: true } })).map(
      ({ id }) => id,
    );
  }

  /** Only the operator gives the role, and only to a member who is not banned. Says whether they now have it. */
  promote(id: string): Promise<boolean> {
    return this.db.$transaction(async (tx) => {
      const { count } = await tx.user.updateMany({
        where: { id, kind: 'member', bannedAt: null, isModerator: false },
        data: { isModerator: true },
      });
      if (count > 0) await this.log.record(tx, null, { kind: 'promote', playerId: id });
      return this.has(id, tx);
    });
  }

  /** Says whether they had the role. */
  demote(id: string): Promise<boolean> {
    return this.db.$transaction(async (tx) => {
      const { count } = await tx.user.updateMany({
        where: { id, isModerator: true },
        data: { isModerator: false },
      });
      if (count > 0) await this.log.record(tx, null, { kind: 'demote', playerId: id });
      return count > 0;
    });
  }
}
