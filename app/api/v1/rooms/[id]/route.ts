import { mapResult } from '@/lib/protocol/refusal';
import { roomReply } from '@/lib/protocol/replies';
import { emptySchema, settingsChangeSchema } from '@/lib/protocol/requests';
import { wholeChange } from '@/lib/protocol/whole-requests';
import { resource } from '@/lib/server/api/rest/resource';
import { publicRoute, userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  GET: publicRoute(
    { summary: 'A room.', input: emptySchema, reply: roomReply },
    async ({ runtime, params }) => mapResult(await runtime.rooms.get(params.id), (room) => ({ room })),
  ),
  PATCH: userRoute(
    {
      summary: 'Change your room’s settings, between matches.',
      input: settingsChangeSchema,
      reply: roomReply,
      whole: wholeChange,
    },
    async ({ runtime, params, userId, input }) =>
      mapResult(await runtime.rooms.configure(params.id, userId, input), ({ current }) => ({
        room: current,
      })),
  ),
});
