import { acceptChallenge } from '@/lib/server/features/matchmaking/challenges';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/challenges/{id}/accept', {
  POST: ({ runtime, params, userId }) => acceptChallenge(runtime, params.id, userId),
});
