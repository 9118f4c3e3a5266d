import { roomChannel } from '../../../protocol/channels';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { Company, Presence } from '../../../protocol/social';
import { onlineSince } from '../../people/presence/presence';
import { isForeignKeyViolation } from '../../platform/failures/sql-state';
import { playerIds, type RoomRecord } from '../../play/room-state/room-record';
import { findRoom } from '../../play/room-state/stored-rooms';
import type { Needs } from '../feature';
import type { User } from '../../../protocol/resources';
import { USER_FIELDS } from '../../people/users/users';

/** Who is in each room just now, seated or not. */
export class Audiences {
  constructor(private readonly needs: Needs<'db' | 'now' | 'push'>) {}

  async read(roomId: string): Promise<Result<Company>> {
    const room = await findRoom(this.needs.db, roomId);
    return room.ok ? ok(await this.companyOf(room.value)) : room;
  }

  /** Says that a user is in a room, or still is. The others hear of a newcomer at once. */
  async enter(roomId: string, userId: string): Promise<Result<Presence>> {
    const { db, now, push } = this.needs;
    const room = await findRoom(db, roomId);
    if (!room.ok) return room;

    const seenAt = new Date(now());
    const { count } = await db.watcher.updateMany({
      where: { roomId, userId, seenAt: { gt: onlineSince(this.needs) } },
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
    const company = await this.companyOf(room.value);
    if (count === 0) push(roomChannel(roomId), 'company', company);
    return ok(room.value.removedIds.includes(userId) ? { ...company, removed: true } : company);
  }

  async exit(roomId: string, userId: string): Promise<void> {
    const { count } = await this.needs.db.watcher.deleteMany({ where: { roomId, userId } });
    const company = count === 0 ? null : await this.read(roomId);
    if (company?.ok) this.needs.push(roomChannel(roomId), 'company', company.value);
  }

  /** Only the owner may know. */
  async removed(roomId: string, userId: string): Promise<Result<{ users: User[] }>> {
    const { db } = this.needs;
    const room = await findRoom(db, roomId);
    if (!room.ok) return room;
    if (room.value.seating.owner.id !== userId) return refuse('not-the-owner');
    const where = { id: { in: room.value.removedIds } };
    return ok({ users: await db.user.findMany({ where, select: USER_FIELDS, orderBy: { nameKey: 'asc' } }) });
  }

  private async companyOf(room: RoomRecord): Promise<Company> {
    const seenAt = { gt: onlineSince(this.needs) };
    const players = playerIds(room);
    const [online, watching] = await Promise.all([
      this.needs.db.user.findMany({
        where: { id: { in: players }, OR: [{ seenAt }, { watching: { some: { roomId: room.id, seenAt } } }] },
        select: { id: true },
      }),
      this.needs.db.watcher.count({
        where: { roomId: room.id, seenAt, userId: { notIn: [...players, ...room.removedIds] } },
      }),
    ]);
    return { online: online.map(({ id }) => id), watching };
  }
}
