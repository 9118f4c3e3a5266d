import { joinQueue, leaveQueue, readTicket } from '@/lib/server/features/matchmaking/quick-play';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/quick-play', {
  GET: ({ runtime, userId }) => readTicket(runtime, userId),
  POST: ({ runtime, userId, input }) => joinQueue(runtime, userId, input.game),
  DELETE: ({ runtime, userId }) => leaveQueue(runtime, userId),
});
