import type { LobbyQuery } from '../../../protocol/requests';
import type { Room, RoomPage } from '../../../protocol/resources';
import type { Lobby } from '../../../protocol/social';
import type { Context } from '../../platform/platform';
import { cursorAt, olderThan, PAGE_AND_ONE, pageOf } from '../../platform/db/cursor';
import type { Db } from '../../platform/db/db';
import type { Prisma } from '../../platform/db/generated/client';
import { listOnline } from '../../people/presence/presence';
import { presentRoom, toRecord, WITH_PLAYERS } from '../room-state/room-record';
import { turnsOf } from '../room-state/turns';

const NEWEST_FIRST = [{ updatedAt: 'desc' }, { id: 'desc' }] satisfies Prisma.RoomOrderByWithRelationInput[];

export function seatedIn(userId: string): Prisma.RoomWhereInput {
  return { OR: [{ ownerId: userId }, { visitorId: userId }] };
}

export function playingIn(userId: string): Prisma.RoomWhereInput {
  return { status: 'playing', ...seatedIn(userId) };
}

async function listPage(db: Db, where: Prisma.RoomWhereInput, cursor: string | undefined): Promise<RoomPage> {
  const rows = await db.room.findMany({
    where: { AND: [where, olderThan('updatedAt', cursor)] },
    include: WITH_PLAYERS,
    orderBy: NEWEST_FIRST,
    take: PAGE_AND_ONE,
  });
  const [page, next] = pageOf(rows, ({ updatedAt, id }) => cursorAt(updatedAt, id));
  return { rooms: page.map((row) => presentRoom(toRecord(row))), next };
}

export function listPublicRooms(db: Db, { status, cursor }: LobbyQuery): Promise<RoomPage> {
  return listPage(db, { listed: true, status }, cursor);
}

/** The rooms in which a user has a seat, unlisted ones included. A tournament's counts only while its match runs. */
export function listOwnRooms(db: Db, userId: string, cursor?: string): Promise<RoomPage> {
  return listPage(
    db,
    { AND: [seatedIn(userId), { OR: [{ tournamentId: null }, { status: 'playing' }] }] },
    cursor,
  );
}

/** The first page of a user's rooms, those where it is their turn first. */
export async function listOwnGames(db: Db, userId: string): Promise<{ rooms: Room[]; yourTurn: string[] }> {
  const yourTurn = (await turnsOf(db, userId)).map(({ roomId }) => roomId);
  const pages = await Promise.all([
    listPage(db, { id: { in: yourTurn } }, undefined),
    listOwnRooms(db, userId),
  ]);
  return { rooms: distinct(pages), yourTurn };
}

function distinct(pages: readonly { rooms: Room[] }[]): Room[] {
  return [...new Map(pages.flatMap(({ rooms }) => rooms).map((room) => [room.id, room])).values()];
}

/** All that the home page shows. */
export async function listLobby(context: Context, userId: string | null): Promise<Lobby> {
  const { db } = context;
  const [own, open, playing, online] = await Promise.all([
    userId === null ? { rooms: [], yourTurn: [] } : listOwnGames(db, userId),
    listPublicRooms(db, { status: 'open' }),
    listPublicRooms(db, { status: 'playing' }),
    listOnline(context),
  ]);
  return { rooms: distinct([own, open, playing]), yourTurn: own.yourTurn, online };
}
