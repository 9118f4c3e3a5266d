import { readLeaderboard } from '@/lib/server/features/profiles/leaderboards';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/leaderboards/{game}', {
  GET: ({ runtime, params, input, userId }) => readLeaderboard(runtime.db, params.game, input, userId),
});
