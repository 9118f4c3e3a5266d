import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/rooms/random', {
  POST: ({ runtime, userId, input }) => runtime.matchmaking.joinRandomRoom(userId, input.game),
});
