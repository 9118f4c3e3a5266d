import { GAME_NAMES, type GameName } from '../../../games/registry';
import { sum } from '../../../games/sum';
import type { RatingSources } from '../../../protocol/moderation';
import { USER_FIELDS } from '../../people/users/users';
import { inTurn } from '../../platform/base/slices';
import type { Db } from '../../platform/db/db';
import { query } from '../../platform/db/query';
import { sql } from '../../platform/db/sql';

const MOST_MATCHES = 1000;
const SHOWN = 5;

interface Balance {
  id: string;
  games: number;
  wins: number;
  points: number;
}

/** Against each opponent, from the one who gave most. */
function balancesOf(db: Db, userId: string, game: GameName): Promise<Balance[]> {
  return query(
    db,
    sql`
    SELECT CASE WHEN "player0Id" = ${userId} THEN "player1Id" ELSE "player0Id" END AS id, count(*)::int AS games,
      count(*) FILTER (WHERE winner = ("player1Id" = ${userId})::int)::int AS wins, sum(after - before)::int AS points
    FROM (
      SELECT * FROM "RatingChange" WHERE "userId" = ${userId} AND game = ${game} AND "matchId" IS NOT NULL
      ORDER BY number DESC LIMIT ${MOST_MATCHES}
    ) entries JOIN "Match" ON "Match".id = "matchId"
    GROUP BY 1 ORDER BY points DESC, 1`,
  );
}

/** How much of each of a player's ratings came from how few opponents. */
export async function ratingSourcesOf(db: Db, userId: string): Promise<RatingSources[]> {
  const sources: RatingSources[] = [];
  for (const game of GAME_NAMES) {
    const rating = await db.rating.findUnique({ where: { userId_game: { userId, game }, games: { gt: 0 } } });
    if (!rating) continue;
    const balances = await inTurn(() => balancesOf(db, userId, game));
    const gains = balances.filter(({ points }) => points > 0);
    const top = gains.slice(0, SHOWN);
    const users = await db.user.findMany({
      where: { id: { in: top.map(({ id }) => id) } },
      select: USER_FIELDS,
    });
    sources.push({
      game,
      elo: rating.elo,
      games: sum(balances, ({ games }) => games),
      opponents: balances.length,
      gained: sum(gains, ({ points }) => points),
      top: top.flatMap(({ id, ...tally }) =>
        users.filter((user) => user.id === id).map((opponent) => ({ opponent, ...tally })),
      ),
    });
  }
  return sources;
}
