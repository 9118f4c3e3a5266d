import type { GameName } from '../../../games/registry';
import { RIVALS_TO_RANK } from '../../../protocol/limits';
import type { Leaderboard, LeaderboardQuery } from '../../../protocol/players';
import { isRegistered } from '../../../protocol/user';
import { USER_FIELDS } from '../../people/users/users';
import { PAGE_AND_ONE, pageOf } from '../../platform/db/cursor';
import type { Db } from '../../platform/db/db';
import type { Prisma, Rating } from '../../platform/db/generated/client';
import { raw, sql } from '../../platform/db/sql';

const COLUMNS = { elo: 'elo', wins: 'rankedWins' } as const;
type Column = (typeof COLUMNS)[keyof typeof COLUMNS];

/** The rows below one. The first condition lets the index start there. */
function below(column: Column, value: number, userId: string): Prisma.RatingWhereInput {
  return { [column]: { lte: value }, OR: [{ [column]: { lt: value } }, { userId: { lt: userId } }] };
}

/** Raw, because Prisma cannot compare rows, and takes nearly twice as long without. */
async function rankOf(db: Db, own: Rating, column: Column): Promise<number | null> {
  const [row] = await db.$statements.alone<{ rank: number }>(sql`
    SELECT count(*)::int + 1 AS rank FROM "Rating"
    WHERE game = ${own.game} AND board = ${own.board} AND ("${raw(column)}", "userId") > (${own[column]}, ${own.userId})`);
  return row?.rank ?? null;
}

async function placeOf(db: Db, userId: string, game: GameName, column: Column): Promise<Leaderboard['you']> {
  const { ratings, ...user } = await db.user.findUniqueOrThrow({
    where: { id: userId },
    select: { kind: true, ratings: { where: { game } } },
  });
  const [own] = ratings;
  return {
    rank: own?.board ? await rankOf(db, own, column) : null,
    isRegistered: isRegistered(user),
    rivalsNeeded: RIVALS_TO_RANK - (own?.rivals.length ?? 0),
  };
}

/** A cursor is the last row's rank and place in the order, so a page deep down costs no more than the first. */
export async function readLeaderboard(
  db: Db,
  game: GameName,
  { by, kind, cursor }: LeaderboardQuery,
  userId: string | null,
): Promise<Leaderboard> {
  const column = COLUMNS[by];
  const [rank = '0', value, lastId] = cursor?.split('_') ?? [];

  const rows = await db.rating.findMany({
    where: { game, board: kind, ...(lastId && below(column, Number(value), lastId)) },
    include: { user: { select: USER_FIELDS } },
    orderBy: [{ [column]: 'desc' }, { userId: 'desc' }],
    take: PAGE_AND_ONE,
  });
  const ranked = rows.map(({ user, elo, games, rankedWins }, index) => ({
    rank: Number(rank) + index + 1,
    player: user,
    elo,
    games,
    wins: rankedWins,
  }));
  const [entries, next] = pageOf(ranked, (last) => `${last.rank}_${last[by]}_${last.player.id}`);
  return { entries, next, you: userId === null ? null : await placeOf(db, userId, game, column) };
}
