import type { Db } from '../../platform/db/db';
import type { Prisma } from '../../platform/db/generated/client';
import { query } from '../../platform/db/query';
import { sql } from '../../platform/db/sql';
import { lastStepOf } from '../match-state/step-row';

export function seatedIn(userId: string): Prisma.RoomWhereInput {
  return { OR: [{ ownerId: userId }, { visitorId: userId }] };
}

export function playingIn(userId: string): Prisma.RoomWhereInput {
  return { status: 'playing', ...seatedIn(userId) };
}

/** The running matches in which it is a user's turn.  */
export function turnsOf(db: Db, userId: string): Promise<{ roomId: string; matchId: string }[]> {
  return query(
    db,
    sql`
    SELECT r.id AS "roomId", m.id AS "matchId"
    FROM "Room" r JOIN "Match" m ON m.id = r."matchId", LATERAL ${lastStepOf(sql`m.id`)} s
    WHERE (r."ownerId" = ${userId} OR r."visitorId" = ${userId}) AND r.status = 'playing'
      AND (m."player1Id" = ${userId})::int = ANY(s."toAct")`,
  );
}
