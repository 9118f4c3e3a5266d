import { ok } from '@/lib/protocol/refusal';
import { roomReply } from '@/lib/protocol/replies';
import { lobbyQuerySchema } from '@/lib/protocol/requests';
import { roomPageSchema } from '@/lib/protocol/resources';
import { settingsSchema } from '@/lib/protocol/settings';
import { wholeRoom } from '@/lib/protocol/whole-requests';
import { resource } from '@/lib/server/api/rest/resource';
import { publicRoute, userRoute } from '@/lib/server/api/rest/route';
import { listPublicRooms } from '@/lib/server/play/rooms/lobby';
import { createWithinQuota } from '@/lib/server/play/rooms/quota';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: publicRoute(
    {
      summary: 'A page of public rooms, last changed first.',
      input: lobbyQuerySchema,
      reply: roomPageSchema,
    },
    async ({ runtime, input }) => ok(await listPublicRooms(runtime.db, input)),
  ),
  POST: userRoute(
    {
      summary: 'Make a room. You own it and have a seat.',
      input: settingsSchema,
      status: 201,
      reply: roomReply,
      whole: wholeRoom,
    },
    ({ runtime, userId, input }) =>
      runtime.limits.within('rooms', userId, () => createWithinQuota(runtime, userId, input)),
  ),
});
