import { mapResult } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/rooms/{id}', {
  GET: async ({ runtime, params }) => mapResult(await runtime.rooms.get(params.id), (room) => ({ room })),
  PATCH: async ({ runtime, params, userId, input }) =>
    mapResult(await runtime.rooms.configure(params.id, userId, input), ({ current }) => ({
      room: current,
    })),
});
