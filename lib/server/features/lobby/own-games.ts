import type { Seat } from '../../../games/seat';
import { MOST_RUNNING_LISTED, PAGE_SIZE } from '../../../protocol/limits';
import type { User } from '../../../protocol/resources';
import type { LastResult, OwnGames } from '../../../protocol/social';
import { USER_COLUMNS } from '../../people/users/users';
import type { Db } from '../../platform/db/db';
import type { Match } from '../../platform/db/generated/client';
import { sql, type Sql } from '../../platform/db/sql';
import { storedSettings } from '../../platform/db/stored-settings';
import { outcomeFor } from '../../play/match-state/notices';
import { presentRoom, toRoomRecord, type StoredRoom } from '../../play/room-state/room-record';
import { turnsOf } from '../../play/room-state/seated';
import { selectRooms } from '../../play/room-state/stored-rooms';

export interface Lengths {
  running: number;
  /** Of the rooms that have had a match, and again of those that have not. */
  idle: number;
}

const WHOLE: Lengths = { running: MOST_RUNNING_LISTED, idle: PAGE_SIZE };

interface LastMatch extends Pick<Match, 'id' | 'settings' | 'status'> {
  winner: Seat | null;
  seat: Seat;
  opponent: User;
}

/** The last match of the room `r`, if it has ended and the user played it. */
function lastMatchOf(userId: string): Sql {
  return sql`(
    SELECT to_json(m) FROM (
      SELECT id, settings, status, winner, ("player1Id" = ${userId})::int AS seat, (
        SELECT to_json(u) FROM (
          SELECT ${USER_COLUMNS} FROM "User" WHERE id IN ("player0Id", "player1Id") AND id <> ${userId}) u
      ) AS opponent
      FROM "Match" WHERE id = r."matchId" AND status <> 'playing' AND ${userId} IN ("player0Id", "player1Id")
    ) m)`;
}

function present({ id, settings, status, winner, seat, opponent }: LastMatch): LastResult {
  const outcome = outcomeFor(seat, { result: status === 'aborted' ? null : { winner } });
  return { matchId: id, settings: storedSettings(settings), opponent, outcome };
}

/** Each kind of room has a limit of its own, so that no number of finished games hides a running one. */
export async function readOwnGames(db: Db, userId: string, { running, idle } = WHOLE): Promise<OwnGames> {
  const yourTurn = (await turnsOf(db, userId)).map(({ roomId }) => roomId);
  const order = sql`ORDER BY id = ANY(${yourTurn}::text[]) DESC, status = 'playing' DESC, "updatedAt" DESC, id DESC`;
  const first = (most: number, where: Sql): Sql =>
    sql`(SELECT * FROM "Room" WHERE ("ownerId" = ${userId} OR "visitorId" = ${userId}) AND ${where} ${order} LIMIT ${most})`;
  const isIdle = sql`status <> 'playing' AND "tournamentId" IS NULL`;
  const own = sql`(
    SELECT *, ${lastMatchOf(userId)} AS last FROM (
      ${first(running, sql`status = 'playing'`)} UNION ALL
      ${first(idle, sql`${isIdle} AND "matchId" IS NULL`)} UNION ALL
      ${first(idle, sql`${isIdle} AND "matchId" IS NOT NULL`)}) r)`;

  const rows = await db.$statements.alone<{ room: StoredRoom & { last: LastMatch | null } }>(
    sql`${selectRooms(own)} ${order}`,
  );
  return {
    rooms: rows.map(({ room }) => presentRoom(toRoomRecord(room))),
    yourTurn,
    results: rows.flatMap(({ room }) => (room.last ? present(room.last) : [])),
  };
}
