import { games } from '../../../games/registry';
import { botIdsOf } from '../../people/bots/owned';
import type { Db, Transaction } from '../../platform/db/db';
import type { Prisma } from '../../platform/db/generated/client';
import { query } from '../../platform/db/query';
import { sql } from '../../platform/db/sql';
import { storedSettings } from '../../platform/db/stored-settings';
import { lastStepOf } from '../match-state/step-row';

export function seatedIn(userId: string): Prisma.RoomWhereInput {
  return { OR: [{ ownerId: userId }, { visitorId: userId }] };
}

export function playingIn(userId: string): Prisma.RoomWhereInput {
  return { status: 'playing', ...seatedIn(userId) };
}

/** Whether a user or one of their bots is playing a game in which they can see what a spectator cannot. */
export async function holdsSecrets(db: Transaction, userId: string): Promise<boolean> {
  const ids = [userId, ...(await botIdsOf(db, userId))];
  const rooms = await db.room.findMany({ where: { OR: ids.map(playingIn) }, select: { settings: true } });
  return rooms.some(({ settings }) => games[storedSettings(settings).game].secrets);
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
