import { mapResult } from '@/lib/protocol/refusal';
import { roomReply } from '@/lib/protocol/replies';
import { joinSchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';
import { enterRoom } from '@/lib/server/play/rooms/company';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  POST: userRoute(
    {
      summary: 'Take the free seat, or join the audience. Joining again keeps the seat.',
      input: joinSchema,
      reply: roomReply,
    },
    async ({ runtime, params: { id }, userId, input }) => {
      const joined = await (input.as === 'spectator'
        ? runtime.rooms.watch(id, userId)
        : runtime.rooms.join(id, userId));
      if (joined.ok && input.as === 'spectator') await enterRoom(runtime, id, userId);
      return mapResult(joined, ({ current }) => ({ room: current }));
    },
  ),
});
