import { PAGE_SIZE } from '../../protocol/limits';
import type { LobbyQuery } from '../../protocol/requests';
import type { Room, RoomPage } from '../../protocol/resources';
import type { Db } from '../db/database';
import type { Prisma } from '../db/generated/client';
import { presentRoom, toRecord, WITH_PLAYERS } from './room-record';

const NEWEST_FIRST = [{ updatedAt: 'desc' }, { id: 'desc' }] satisfies Prisma.RoomOrderByWithRelationInput[];

/** A cursor is the last room's place in the order, so it holds even if that room has gone. */
function olderThan(cursor: string): Prisma.RoomWhereInput {
  const [time, id] = cursor.split('-');
  const updatedAt = new Date(Number(time));
  return { updatedAt: { lte: updatedAt }, OR: [{ updatedAt: { lt: updatedAt } }, { id: { lt: id } }] };
}

export function seatedIn(userId: string): Prisma.RoomWhereInput {
  return { OR: [{ ownerId: userId }, { visitorId: userId }] };
}

async function listPage(db: Db, where: Prisma.RoomWhereInput, cursor: string | undefined): Promise<RoomPage> {
  const rows = await db.room.findMany({
    where: { AND: [where, cursor === undefined ? {} : olderThan(cursor)] },
    include: WITH_PLAYERS,
    orderBy: NEWEST_FIRST,
    take: PAGE_SIZE + 1,
  });
  const last = rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1] : undefined;
  const rooms: Room[] = rows.slice(0, PAGE_SIZE).map((row) => presentRoom(toRecord(row)));
  return { rooms, next: last ? `${last.updatedAt.getTime()}-${last.id}` : null };
}

export function listPublicRooms(db: Db, { status, cursor }: LobbyQuery): Promise<RoomPage> {
  return listPage(db, { listed: true, status }, cursor);
}

/** The rooms in which a user has a seat, unlisted ones included. */
export function listOwnRooms(db: Db, userId: string, cursor?: string): Promise<RoomPage> {
  return listPage(db, seatedIn(userId), cursor);
}

/** All that the lobby shows: the newest of the user's own rooms, of the open ones and of those in play. */
export async function listLobby(db: Db, userId: string | null): Promise<Room[]> {
  const pages = await Promise.all([
    userId === null ? null : listOwnRooms(db, userId),
    listPublicRooms(db, { status: 'open' }),
    listPublicRooms(db, { status: 'playing' }),
  ]);
  const rooms = pages.flatMap((page) => page?.rooms ?? []);
  return [...new Map(rooms.map((room) => [room.id, room])).values()];
}
