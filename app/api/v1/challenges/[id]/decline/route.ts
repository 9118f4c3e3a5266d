import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/challenges/{id}/decline', {
  POST: ({ runtime, params, userId }) => runtime.matchmaking.challenges.decline(params.id, userId),
});
