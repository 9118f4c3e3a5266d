import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/leaderboards/{game}', {
  GET: ({ runtime, params, input, userId }) => runtime.profiles.leaderboard(params.game, input, userId),
});
