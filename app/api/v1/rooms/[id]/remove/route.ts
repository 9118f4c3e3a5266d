import { mapResult } from '@/lib/protocol/refusal';
import { roomReply } from '@/lib/protocol/replies';
import { removeSchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  POST: userRoute(
    { summary: 'Remove someone from your room, between matches.', input: removeSchema, reply: roomReply },
    async ({ runtime, params, userId, input }) =>
      mapResult(await runtime.rooms.remove(params.id, userId, input.userId), ({ current }) => ({
        room: current,
      })),
  ),
});
