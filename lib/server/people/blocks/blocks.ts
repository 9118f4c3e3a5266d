import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { Block, BlockKind } from '../../../protocol/social';
import type { Db, Transaction } from '../../platform/db/db';
import { isId } from '../../platform/base/ids';
import { USER_FIELDS } from '../users/users';

export async function hasBlocked(db: Transaction, userId: string, otherId: string): Promise<boolean> {
  return (await db.block.findUnique({ where: { userId_otherId: { userId, otherId } } }))?.kind === 'block';
}

export async function listBlocks(db: Db, userId: string): Promise<Result<{ blocks: Block[] }>> {
  const rows = await db.block.findMany({ where: { userId }, include: { other: { select: USER_FIELDS } } });
  return ok({ blocks: rows.map(({ other, kind }) => ({ user: other, kind })) });
}

export async function setBlock(
  db: Db,
  userId: string,
  otherId: string,
  kind: BlockKind,
): Promise<Result<unknown>> {
  if (otherId === userId) return refuse('not-yourself');
  if (!isId(otherId) || !(await db.user.findUnique({ where: { id: otherId } })))
    return refuse('player-not-found');
  await db.block.upsert({
    where: { userId_otherId: { userId, otherId } },
    create: { userId, otherId, kind },
    update: { kind },
  });
  return ok(null);
}

export async function clearBlock(db: Db, userId: string, otherId: string): Promise<Result<unknown>> {
  return ok(isId(otherId) && (await db.block.deleteMany({ where: { userId, otherId } })));
}
