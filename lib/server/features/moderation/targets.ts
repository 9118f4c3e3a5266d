import { ok, refuse, type Result } from '../../../protocol/refusal';
import { hasProfile } from '../../../protocol/user';
import type { Actor } from '../../people/moderators/moderation-log';
import { isBeyondModerators } from '../../people/moderators/moderators';
import { isId } from '../../platform/base/ids';
import type { Db, OpenTransaction, Transaction } from '../../platform/db/db';
import type { User } from '../../platform/db/generated/client';
import { lockRows } from '../../platform/db/locks';
import { transact } from '../../platform/db/query';

/** A deleted player counts, so that a cheat cannot escape a mark and refunds by leaving first. */
export async function findPlayer(db: Transaction, id: string): Promise<Result<User>> {
  const user = isId(id) && (await db.user.findUnique({ where: { id } }));
  return user && (hasProfile(user) || user.kind === 'deleted') ? ok(user) : refuse('player-not-found');
}

export async function findTarget(db: Transaction, actor: Actor, id: string): Promise<Result<User>> {
  return actor !== null && (await isBeyondModerators(db, id)) ? refuse('is-a-moderator') : findPlayer(db, id);
}

/** Acts on a player in one transaction, in which they can be neither promoted nor deleted. */
export async function actOn<T>(
  db: Db,
  actor: Actor,
  id: string,
  act: (tx: OpenTransaction, player: User) => Promise<Result<T>>,
): Promise<Result<T>> {
  if (!isId(id)) return refuse('player-not-found');
  return transact(db, async (tx) => {
    await lockRows(tx, 'User', id);
    const player = await findTarget(tx, actor, id);
    return player.ok ? act(tx, player.value) : player;
  });
}
