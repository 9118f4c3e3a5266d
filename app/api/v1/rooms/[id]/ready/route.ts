import { mapResult } from '@/lib/protocol/refusal';
import { readySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  POST: userRoute({ input: readySchema }, async ({ runtime, params, userId, input }) =>
    mapResult(await runtime.rooms.ready(params.id, userId, input), ({ current }) => ({
      room: current,
    })),
  ),
});
