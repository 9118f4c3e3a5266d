import type { Transaction } from '../../platform/db/db';

export async function botIdsOf(db: Transaction, ownerId: string): Promise<string[]> {
  return (await db.ownedBot.findMany({ where: { ownerId } })).map(({ botId }) => botId);
}

/** The user, and their owner if they are someone's bot. What restrains an owner restrains their bots. */
export async function withOwner(db: Transaction, userId: string): Promise<string[]> {
  const owned = await db.ownedBot.findUnique({ where: { botId: userId } });
  return owned ? [userId, owned.ownerId] : [userId];
}
