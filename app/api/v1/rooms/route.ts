import { mapResult, ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/rooms', {
  GET: async ({ runtime, input }) => ok(await runtime.lobby.publicRooms(input)),
  POST: ({ runtime, userId, input }) =>
    runtime.limits.within('rooms', userId, async () =>
      mapResult(await runtime.rooms.create(userId, input), (room) => ({ room })),
    ),
});
