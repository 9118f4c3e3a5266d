import { emptySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';
import { exitRoom } from '@/lib/server/play/rooms/company';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  POST: userRoute(
    { summary: 'Leave a room. It surrenders a running match.', input: emptySchema, status: 204 },
    async ({ runtime, params, userId }) => {
      const left = await runtime.rooms.leave(params.id, userId);
      if (left.ok) await exitRoom(runtime, params.id, userId);
      return left;
    },
  ),
});
