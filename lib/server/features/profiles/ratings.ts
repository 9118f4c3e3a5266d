import { range } from '../../../games/range';
import type { GameName } from '../../../games/registry';
import { INITIAL_ELO } from '../../../match/elo';
import { PAGE_SIZE } from '../../../protocol/limits';
import type { RatingChart, Ratings } from '../../../protocol/players';
import type { Db } from '../../platform/db/db';

const CHART_POINTS = 100;

export interface LedgerKey {
  userId: string;
  game: GameName;
}

async function findRating(db: Db, key: LedgerKey): Promise<{ elo: number; games: number }> {
  return (await db.rating.findUnique({ where: { userId_game: key } })) ?? { elo: INITIAL_ELO, games: 0 };
}

/** `cursor` is the number of the newest ledger entry to show. */
export async function readRatings(db: Db, key: LedgerKey, cursor = Infinity): Promise<Ratings> {
  const { elo, games } = await findRating(db, key);
  const newest = Math.min(cursor, games);
  const changes = await db.ratingChange.findMany({
    where: { ...key, number: { lte: newest } },
    select: { matchId: true, before: true, after: true },
    orderBy: { number: 'desc' },
    take: PAGE_SIZE,
  });
  return { elo, games, changes, next: newest > PAGE_SIZE ? String(newest - PAGE_SIZE) : null };
}

/** Entries spread evenly over the ledger and ending at its last, so a long career costs no more than a short one. */
export async function readChart(db: Db, key: LedgerKey): Promise<RatingChart> {
  const { games } = await findRating(db, key);
  const count = Math.min(games, CHART_POINTS);
  const rows = await db.ratingChange.findMany({
    where: { ...key, number: { in: range(count).map((index) => Math.ceil(((index + 1) * games) / count)) } },
    orderBy: { number: 'asc' },
  });
  return {
    points: [
      { games: 0, elo: INITIAL_ELO },
      ...rows.map(({ number, after }) => ({ games: number, elo: after })),
    ],
  };
}
