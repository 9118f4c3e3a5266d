import { ok, refuse, type Result } from '../../../protocol/refusal';
import { USER_COLUMNS } from '../../people/users/users';
import { isId } from '../../platform/base/ids';
import type { Db, Transaction } from '../../platform/db/db';
import { commit } from '../../platform/db/query';
import { raw, rowsOf, sql, type Sql } from '../../platform/db/sql';
import { toColumns, toRoomRecord, type RoomRecord, type StoredRoom } from './room-record';

/** A seat as `WITH_SEATS` would include it. */
function playerIn(column: 'ownerId' | 'visitorId'): Sql {
  return sql`(
    SELECT to_json(seat) FROM (
      SELECT ${USER_COLUMNS}, ARRAY(
        SELECT json_build_object('game', game, 'elo', elo) FROM "Rating" WHERE "userId" = u.id
      ) AS ratings FROM "User" u WHERE id = r."${raw(column)}"
    ) seat)`;
}

const SEATED = sql`${playerIn('ownerId')} AS owner, ${playerIn('visitorId')} AS visitor`;

/** Selects rooms as JSON that `toRoomRecord` takes. */
export function selectRooms(from: Sql): Sql {
  return sql`SELECT to_json(r) AS room FROM (SELECT *, ${SEATED} FROM ${from} r) r`;
}

export async function findRoom(db: Db, id: string): Promise<Result<RoomRecord>> {
  const statement = sql`${selectRooms(sql`"Room"`)} WHERE id = ${id}`;
  const [row] = isId(id) ? await db.$statements.alone<{ room: StoredRoom }>(statement) : [];
  return row ? ok(toRoomRecord(row.room)) : refuse('room-not-found');
}

export async function insertRoom(db: Transaction, room: RoomRecord, at: number): Promise<void> {
  await db.room.create({ data: toColumns(room, at), select: { id: true } });
}

/** Stores a room's next revision. Returns no row when someone else has changed the room since it was read. */
export function updateRoom(room: RoomRecord, at: number): Sql {
  const { id, ...data } = toColumns(room, at);
  const { columns, select } = rowsOf('Room', [data]);
  return sql`
    UPDATE "Room" SET (${columns}) = (${select})
    WHERE id = ${id} AND rev = ${room.rev - 1} RETURNING id`;
}

export async function saveRoom(db: Db, room: RoomRecord, at: number): Promise<boolean> {
  return (await commit(db, updateRoom(room, at))) !== null;
}

/** False when someone else has changed the room since it was read. */
export async function deleteRoom(db: Db, { id, rev }: RoomRecord): Promise<boolean> {
  const { count } = await db.room.deleteMany({ where: { id, rev } });
  return count === 1;
}

/** Frees a room for its next match. After an aborted one, the last loser is left as it was. */
export function releaseRoom(id: string, lastLoserId: string | null | undefined, at: number, when: Sql): Sql {
  return sql`
    UPDATE "Room" SET status = 'full', rev = rev + 1, "updatedAt" = ${new Date(at)},
      "lastLoserId" = CASE WHEN ${lastLoserId === undefined} THEN "lastLoserId" ELSE ${lastLoserId ?? null} END
    WHERE id = ${id} AND ${when} RETURNING *`;
}
