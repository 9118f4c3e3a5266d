import type { GameName } from '../../../games/registry';
import { range } from '../../../games/range';
import { INITIAL_ELO } from '../../../match/elo';
import { PAGE_SIZE } from '../../../protocol/limits';
import type { RatingChart, Ratings } from '../../../protocol/players';
import { ok, type Result } from '../../../protocol/refusal';
import type { Db } from '../../platform/db/db';
import { findUser } from '../../people/users/users';
import { findGame } from './find-game';

const CHART_POINTS = 100;

interface Subject {
  name: string;
  game: string;
}

interface Found {
  key: { userId: string; game: GameName };
  elo: number;
  games: number;
}

async function findRating(db: Db, subject: Subject): Promise<Result<Found>> {
  const game = findGame(subject.game);
  if (!game.ok) return game;
  const user = await findUser(db, subject.name);
  if (!user.ok) return user;
  const key = { userId: user.value.id, game: game.value };
  const { elo = INITIAL_ELO, games = 0 } =
    (await db.rating.findUnique({ where: { userId_game: key } })) ?? {};
  return ok({ key, elo, games });
}

/** `cursor` is the number of the newest ledger entry to show. */
export async function readRatings(db: Db, subject: Subject, cursor = Infinity): Promise<Result<Ratings>> {
  const found = await findRating(db, subject);
  if (!found.ok) return found;
  const { key, elo, games } = found.value;
  const newest = Math.min(cursor, games);
  const changes = await db.ratingChange.findMany({
    where: { ...key, number: { lte: newest } },
    select: { matchId: true, before: true, after: true },
    orderBy: { number: 'desc' },
    take: PAGE_SIZE,
  });
  return ok({ elo, games, changes, next: newest > PAGE_SIZE ? String(newest - PAGE_SIZE) : null });
}

/** Entries spread evenly over the ledger and ending at its last, so a long career costs no more than a short one. */
export async function readChart(db: Db, subject: Subject): Promise<Result<RatingChart>> {
  const found = await findRating(db, subject);
  if (!found.ok) return found;
  const { key, games } = found.value;
  const count = Math.min(games, CHART_POINTS);
  const rows = await db.ratingChange.findMany({
    where: { ...key, number: { in: range(count).map((index) => Math.ceil(((index + 1) * games) / count)) } },
    orderBy: { number: 'asc' },
  });
  return ok({
    points: [
      { games: 0, elo: INITIAL_ELO },
      ...rows.map(({ number, after }) => ({ games: number, elo: after })),
    ],
  });
}
