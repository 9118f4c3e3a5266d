import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { Block, BlockKind } from '../../../protocol/social';
import { isId } from '../../platform/base/ids';
import type { Db, Transaction } from '../../platform/db/db';
import type { Duties, UserData } from '../../platform/duties/duties';
import { botIdsOf, withOwner } from '../bots/owned';
import { USER_FIELDS } from '../users/users';

/** A block covers the blocked player's bots. */
export async function hasBlocked(db: Transaction, userId: string, otherId: string): Promise<boolean> {
  const where = { userId, otherId: { in: await withOwner(db, otherId) }, kind: 'block' } as const;
  return (await db.block.count({ where })) > 0;
}

/** Whom each user has muted or blocked. */
export class Blocks implements Duties {
  readonly userData: UserData = {
    Block: {
      erase: (tx, userId) => tx.block.deleteMany({ where: { OR: [{ userId }, { otherId: userId }] } }),
      export: async (userId) => ({ blocks: await this.list(userId) }),
    },
  };
  private readonly listeners: ((userId: string, otherId: string) => Promise<unknown>)[] = [];

  constructor(private readonly db: Db) {}

  /** A request to block is answered once every listener has finished. */
  onBlock(listener: (userId: string, otherId: string) => Promise<unknown>): void {
    this.listeners.push(listener);
  }

  async list(userId: string): Promise<Block[]> {
    const rows = await this.db.block.findMany({
      where: { userId },
      include: { other: { select: USER_FIELDS } },
    });
    return rows.map(({ other, kind }) => ({ user: other, kind }));
  }

  async set(userId: string, otherId: string, kind: BlockKind): Promise<Result<unknown>> {
    if (otherId === userId) return refuse('not-yourself');
    if (!isId(otherId) || !(await this.db.user.findUnique({ where: { id: otherId } })))
      return refuse('player-not-found');
    await this.db.block.upsert({
      where: { userId_otherId: { userId, otherId } },
      create: { userId, otherId, kind },
      update: { kind },
    });
    const blockedIds = kind === 'block' ? [otherId, ...(await botIdsOf(this.db, otherId))] : [];
    for (const id of blockedIds) for (const listener of this.listeners) await listener(userId, id);
    return ok(null);
  }

  async clear(userId: string, otherId: string): Promise<Result<unknown>> {
    return ok(isId(otherId) && (await this.db.block.deleteMany({ where: { userId, otherId } })));
  }
}
