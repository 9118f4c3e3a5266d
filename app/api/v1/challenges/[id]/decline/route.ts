import { closeChallenge } from '@/lib/server/features/matchmaking/challenges';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/challenges/{id}/decline', {
  POST: ({ runtime, params, userId }) => closeChallenge(runtime, params.id, userId),
});
