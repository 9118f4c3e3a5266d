import { ok } from '@/lib/protocol/refusal';
import { pageQuerySchema } from '@/lib/protocol/requests';
import { roomPageSchema } from '@/lib/protocol/resources';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';
import { listOwnRooms } from '@/lib/server/play/rooms/lobby';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: userRoute(
    {
      summary: 'A page of the rooms in which you have a seat.',
      input: pageQuerySchema,
      reply: roomPageSchema,
    },
    async ({ runtime, userId, input }) => ok(await listOwnRooms(runtime.db, userId, input.cursor)),
  ),
});
