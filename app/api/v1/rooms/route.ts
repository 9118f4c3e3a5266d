import { ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';
import { createWithinQuota } from '@/lib/server/play/rooms/quota';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/rooms', {
  GET: async ({ runtime, input }) => ok(await runtime.lobby.publicRooms(input)),
  POST: ({ runtime, userId, input }) =>
    runtime.limits.within('rooms', userId, () => createWithinQuota(runtime, userId, input)),
});
