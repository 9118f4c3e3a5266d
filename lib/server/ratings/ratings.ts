import { GAME_NAMES } from '../../games/registry';
import { INITIAL_ELO } from '../../match/elo';
import { PAGE_SIZE } from '../../protocol/limits';
import { nameKey, nameSchema } from '../../protocol/name';
import { ok, refuse, type Result } from '../../protocol/refusal';
import type { Ratings } from '../../protocol/resources';
import { gameNameSchema } from '../../protocol/settings';
import type { Db } from '../db/database';

export interface RatingsQuery {
  name: string;
  game: string;
  /** The number of the newest ledger entry to show. */
  cursor?: number;
}

export async function readRatings(db: Db, query: RatingsQuery): Promise<Result<Ratings>> {
  const game = gameNameSchema.safeParse(query.game).data;
  if (game === undefined) return refuse('game-not-found', { games: GAME_NAMES.join(', ') });
  const name = nameSchema.safeParse(query.name).data;
  if (name === undefined) return refuse('player-not-found');

  const player = await db.user.findUnique({
    where: { nameKey: nameKey(name) },
    select: {
      ratings: { where: { game } },
      ratingChanges: {
        where: { game, number: { lte: query.cursor } },
        orderBy: { number: 'desc' },
        take: PAGE_SIZE,
      },
    },
  });
  if (!player) return refuse('player-not-found');

  const { elo = INITIAL_ELO, games = 0 } = player.ratings[0] ?? {};
  const oldest = player.ratingChanges.at(-1)?.number ?? 1;
  return ok({
    elo,
    games,
    changes: player.ratingChanges.map(({ matchId, before, after }) => ({ matchId, before, after })),
    next: oldest > 1 ? String(oldest - 1) : null,
  });
}
