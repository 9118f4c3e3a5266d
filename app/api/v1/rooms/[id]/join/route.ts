import { mapResult } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/rooms/{id}/join', {
  POST: async ({ runtime, params: { id }, userId, input }) => {
    const joined = await (input.as === 'spectator'
      ? runtime.rooms.watch(id, userId)
      : runtime.rooms.join(id, userId));
    if (joined.ok && input.as === 'spectator') await runtime.lobby.audiences.enter(id, userId);
    return mapResult(joined, ({ current }) => ({ room: current }));
  },
});
