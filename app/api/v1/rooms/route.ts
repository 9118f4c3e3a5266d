import { ok } from '@/lib/protocol/refusal';
import { listPublicRooms } from '@/lib/server/play/rooms/lobby';
import { createWithinQuota } from '@/lib/server/play/rooms/quota';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/rooms', {
  GET: async ({ runtime, input }) => ok(await listPublicRooms(runtime.db, input)),
  POST: ({ runtime, userId, input }) =>
    runtime.limits.within('rooms', userId, () => createWithinQuota(runtime, userId, input)),
});
