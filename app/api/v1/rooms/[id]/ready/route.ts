import { mapResult } from '@/lib/protocol/refusal';
import { roomReply } from '@/lib/protocol/replies';
import { readySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  POST: userRoute(
    {
      summary: 'Get ready. When both are, a match starts; after one, this is the rematch.',
      input: readySchema,
      reply: roomReply,
    },
    async ({ runtime, params, userId, input }) =>
      mapResult(await runtime.rooms.ready(params.id, userId, input), ({ current }) => ({
        room: current,
      })),
  ),
});
