import { mapResult } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/rooms/{id}/ready', {
  POST: async ({ runtime, params, userId, input }) =>
    mapResult(await runtime.rooms.ready(params.id, userId, input), ({ current }) => ({
      room: current,
    })),
});
