import { ok } from '@/lib/protocol/refusal';
import { listOwnRooms } from '@/lib/server/play/rooms/lobby';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/me/rooms', {
  GET: async ({ runtime, userId, input }) => ok(await listOwnRooms(runtime.db, userId, input.cursor)),
});
