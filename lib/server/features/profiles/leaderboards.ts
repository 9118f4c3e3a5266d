import type { GameName } from '../../../games/registry';
import { PAGE_SIZE, RIVALS_TO_RANK } from '../../../protocol/limits';
import type { Leaderboard, LeaderboardQuery } from '../../../protocol/players';
import { isRegistered } from '../../../protocol/user';
import { USER_FIELDS } from '../../people/users/users';
import { PAGE_AND_ONE, pageOf } from '../../platform/db/cursor';
import type { Db } from '../../platform/db/db';
import type { Prisma, Rating } from '../../platform/db/generated/client';

const COLUMNS = { elo: 'elo', wins: 'rankedWins' } as const;
type Column = (typeof COLUMNS)[keyof typeof COLUMNS];

/** The rows below one. The first condition lets the index start there. */
function below(column: Column, value: number, userId: string): Prisma.RatingWhereInput {
  return { [column]: { lte: value }, OR: [{ [column]: { lt: value } }, { userId: { lt: userId } }] };
}

async function rankOf(db: Db, own: Rating, column: Column): Promise<number> {
  const { game, board } = own;
  return (await db.rating.count({ where: { game, board, [column]: { gt: own[column] } } })) + 1;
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

/**
 * Players who are level share a rank. A cursor is the last row's number, its rank and its keys in the order, so a page
 * deep down costs no more than the first.
 */
export async function readLeaderboard(
  db: Db,
  game: GameName,
  { by, kind, cursor }: LeaderboardQuery,
  userId: string | null,
): Promise<Leaderboard> {
  const column = COLUMNS[by];
  const [passed = '0', lastRank, value, lastId] = cursor?.split('_') ?? [];

  const rows = await db.rating.findMany({
    where: { game, board: kind, ...(lastId && below(column, Number(value), lastId)) },
    include: { user: { select: USER_FIELDS } },
    orderBy: [{ [column]: 'desc' }, { userId: 'desc' }],
    take: PAGE_AND_ONE,
  });
  let above = { rank: Number(lastRank), value: Number(value) };
  const ranked = rows.map((row, index) => {
    if (row[column] !== above.value) above = { rank: Number(passed) + index + 1, value: row[column] };
    return { rank: above.rank, player: row.user, elo: row.elo, games: row.rankedGames, wins: row.rankedWins };
  });
  const [entries, next] = pageOf(ranked, (last) =>
    [Number(passed) + PAGE_SIZE, last.rank, last[by], last.player.id].join('_'),
  );
  return { entries, next, you: userId === null ? null : await placeOf(db, userId, game, column) };
}
