import { leaderboardQuerySchema, leaderboardSchema } from '@/lib/protocol/players';
import { resource } from '@/lib/server/api/rest/resource';
import { publicRoute } from '@/lib/server/api/rest/route';
import { readLeaderboard } from '@/lib/server/features/profiles/leaderboards';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ game: string }>({
  GET: publicRoute(
    {
      summary: 'A page of a leaderboard, and where you stand.',
      input: leaderboardQuerySchema,
      reply: leaderboardSchema,
    },
    ({ runtime, params, input, userId }) => readLeaderboard(runtime.db, params.game, input, userId),
  ),
});
