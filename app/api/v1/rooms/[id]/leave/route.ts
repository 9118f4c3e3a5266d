import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/rooms/{id}/leave', {
  POST: async ({ runtime, params, userId }) => {
    const left = await runtime.rooms.leave(params.id, userId);
    if (left.ok) await runtime.lobby.audiences.exit(params.id, userId);
    return left;
  },
});
