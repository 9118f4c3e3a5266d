import { roomChannel } from '../../../protocol/channels';
import { ok, type Result } from '../../../protocol/refusal';
import type { Company } from '../../../protocol/social';
import { onlineSince } from '../../people/presence/presence';
import { isForeignKeyViolation } from '../../platform/failures/sql-state';
import type { Context } from '../../platform/platform';
import { playerIds, type RoomRecord } from '../room-state/room-record';
import { findRoom } from '../room-state/stored-rooms';

async function companyOf(context: Context, room: RoomRecord): Promise<Company> {
  const seenAt = { gt: onlineSince(context) };
  const players = playerIds(room);
  const [online, watching] = await Promise.all([
    context.db.user.findMany({
      where: { id: { in: players }, OR: [{ seenAt }, { watching: { some: { roomId: room.id, seenAt } } }] },
      select: { id: true },
    }),
    context.db.watcher.count({
      where: { roomId: room.id, seenAt, userId: { notIn: [...players, ...room.removedIds] } },
    }),
  ]);
  return { online: online.map(({ id }) => id), watching };
}

export async function readCompany(context: Context, roomId: string): Promise<Result<Company>> {
  const room = await findRoom(context.db, roomId);
  return room.ok ? ok(await companyOf(context, room.value)) : room;
}

/** Says that a user is in a room, or still is. The others hear of a newcomer at once. */
export async function enterRoom(context: Context, roomId: string, userId: string): Promise<Result<Company>> {
  const { db, now, push } = context;
  const room = await findRoom(db, roomId);
  if (!room.ok) return room;

  const seenAt = new Date(now());
  const { count } = await db.watcher.updateMany({
    where: { roomId, userId, seenAt: { gt: onlineSince(context) } },
    data: { seenAt },
  });
  if (count === 0) {
    const key = { roomId, userId };
    await db.watcher
      .upsert({ where: { roomId_userId: key }, create: { ...key, seenAt }, update: { seenAt } })
      .catch((error: unknown) => {
        // The room has just closed.
        if (!isForeignKeyViolation(error)) throw error;
      });
  }
  const company = await companyOf(context, room.value);
  if (count === 0) push(roomChannel(roomId), 'company', company);
  return ok(company);
}

export async function exitRoom(context: Context, roomId: string, userId: string): Promise<void> {
  const { count } = await context.db.watcher.deleteMany({ where: { roomId, userId } });
  const company = count === 0 ? null : await readCompany(context, roomId);
  if (company?.ok) context.push(roomChannel(roomId), 'company', company.value);
}
