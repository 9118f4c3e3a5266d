import { ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/me/rooms', {
  GET: async ({ runtime, userId, input }) => ok(await runtime.lobby.ownRooms(userId, input.cursor)),
});
