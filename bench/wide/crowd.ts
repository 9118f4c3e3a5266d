import { range } from '../../lib/games/range';
import { settingsSchema } from '../../lib/protocol/settings';
import { newSession } from '../../lib/server/people/sessions/sessions';
import type { Db } from '../../lib/server/platform/db/db';
import { openDatabase } from '../../lib/server/platform/storage/database';
import { settleSecret } from '../../lib/server/platform/storage/secret';
import { createLogger } from '../../lib/server/platform/logging/logger';
import type { Scratch } from '../../scripts/scratch';

const MATCHES_A_PLAYER = 10;

/** Player 1 is in every twentieth match. */
export const BUSIEST = 'Player 1';

/**
 * Fills a database as years of play would: members with ratings, finished matches with their ledger, one player in
 * twenty online and one in five in a room. Steps are left out, since no list reads them.
 */
async function seedCrowd(db: Db, players: number): Promise<void> {
  const settings = `'${JSON.stringify(settingsSchema.parse({ game: 'reversi' }))}'::jsonb`;
  const id = (number: string): string => `lpad((${number})::text, 16, '0')`;
  const statements = [
    `INSERT INTO "User" (id, name, "nameKey", kind, "seenAt")
     SELECT ${id('i')}, 'Player ' || i, 'player ' || i, 'member',
       now() + CASE WHEN i % 20 = 0 THEN interval '1 day' ELSE interval '-1 day' END
     FROM generate_series(1, ${players}) i`,
    `INSERT INTO "Match" (id, "roomId", game, settings, "player0Id", "player1Id", status, winner, reason, "startedAt", "endedAt")
     SELECT ${id('i')}, '', 'reversi', ${settings}, ${id('first')}, ${id(`1 + (first + i % 97) % ${players}`)},
       'over', i % 2, 'score', at, at
     FROM generate_series(1, ${players * MATCHES_A_PLAYER}) i,
       LATERAL (SELECT CASE WHEN i % 20 = 0 THEN 1 ELSE 1 + i::bigint * 7919 % ${players} END AS first,
         now() - i * interval '1 minute' AS at) chosen`,
    `INSERT INTO "RatingChange" ("userId", game, number, "matchId", before, after)
     SELECT player, game, row_number() OVER (PARTITION BY player ORDER BY id DESC), id, 1500, 1400 + abs(hashtext(id)) % 200
     FROM "Match", unnest(ARRAY["player0Id", "player1Id"]) player`,
    `INSERT INTO "Rating" ("userId", game, elo, games, wins, "rankedWins", "rankedGames", board)
     SELECT "userId", game, CASE WHEN "userId" = ${id('1')} THEN 900 ELSE 1000 + abs(hashtext("userId")) % 1000 END,
       count(*), count(*) / 2, count(*) / 2, count(*), 'member'
     FROM "RatingChange" GROUP BY "userId", game`,
    `INSERT INTO "Room" (id, rev, settings, listed, dormant, status, "ownerId", "ownerReady", "visitorReady", "removedIds", "updatedAt")
     SELECT ${id('i')}, 1, ${settings}, i % 20 = 0, i % 20 > 0, 'open', ${id('i')}, false, false, '{}', now() - i * interval '1 second'
     FROM generate_series(5, ${players}, 5) i`,
    'VACUUM (ANALYZE)',
  ];
  for (const statement of statements) await db.$executeRawUnsafe(statement);
}

/** Returns a token for each of the first few players, whose ids are their numbers. */
export async function fillWithCrowd(scratch: Scratch, players: number, signedIn: number): Promise<string[]> {
  const database = await openDatabase(scratch, createLogger('silent'), () => undefined);
  await settleSecret(database.pool, scratch);
  await seedCrowd(database.db, players);
  const sessions = range(signedIn).map(() => newSession());
  await database.db.session.createMany({
    data: sessions.map(({ row }, index) => ({ ...row, userId: String(index + 1).padStart(16, '0') })),
  });
  await database.close();
  return sessions.map(({ token }) => token);
}
