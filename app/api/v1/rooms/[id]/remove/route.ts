import { mapResult } from '@/lib/protocol/refusal';
import { removeSchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  POST: userRoute({ input: removeSchema }, async ({ runtime, params, userId, input }) =>
    mapResult(await runtime.rooms.remove(params.id, userId, input.userId), ({ current }) => ({
      room: current,
    })),
  ),
});
