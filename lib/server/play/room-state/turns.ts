import type { Db } from '../../platform/db/db';

/** The running matches in which it is a user's turn. Raw, because Prisma cannot join a log's last step. */
export function turnsOf(db: Db, userId: string): Promise<{ roomId: string; matchId: string }[]> {
  return db.$queryRaw`
    SELECT r.id AS "roomId", m.id AS "matchId" FROM "Room" r JOIN "Match" m ON m.id = r."matchId"
    WHERE (r."ownerId" = ${userId} OR r."visitorId" = ${userId}) AND r.status = 'playing' AND (
      SELECT (m."player1Id" = ${userId})::int = ANY(s."toAct")
      FROM "Step" s WHERE s."matchId" = m.id ORDER BY s.seq DESC LIMIT 1
    )`;
}
