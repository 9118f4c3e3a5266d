import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/quick-play', {
  GET: ({ runtime, userId }) => runtime.matchmaking.quickPlay.read(userId),
  POST: ({ runtime, userId, input }) => runtime.matchmaking.quickPlay.join(userId, input.game, input),
  PATCH: ({ runtime, userId, input }) => runtime.matchmaking.quickPlay.change(userId, input),
  DELETE: ({ runtime, userId }) => runtime.matchmaking.quickPlay.leave(userId),
});
