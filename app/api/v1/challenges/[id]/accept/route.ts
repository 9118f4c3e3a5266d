import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/challenges/{id}/accept', {
  POST: ({ runtime, params, userId }) => runtime.matchmaking.challenges.accept(params.id, userId),
});
