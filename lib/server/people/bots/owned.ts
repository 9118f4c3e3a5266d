import type { Transaction } from '../../platform/db/db';

export async function botIdsOf(db: Transaction, ownerId: string): Promise<string[]> {
  return (await db.ownedBot.findMany({ where: { ownerId } })).map(({ botId }) => botId);
}
