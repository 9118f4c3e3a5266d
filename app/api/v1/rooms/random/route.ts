import { joinRandomRoom } from '@/lib/server/features/matchmaking/random-room';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/rooms/random', {
  POST: ({ runtime, userId, input }) => joinRandomRoom(runtime, userId, input.game),
});
