import { mapResult } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/rooms/{id}/readmit', {
  POST: async ({ runtime, params, userId, input }) =>
    mapResult(await runtime.rooms.readmit(params.id, userId, input.userId), ({ current }) => ({
      room: current,
    })),
});
