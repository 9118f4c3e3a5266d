import { mapResult } from '@/lib/protocol/refusal';
import { readySchema } from '@/lib/protocol/requests';
import { userRoute, type Handler } from '@/lib/server/http/route';

export const POST: Handler<{ id: string }> = userRoute(
  { input: readySchema },
  async ({ runtime, params, userId, input }) =>
    mapResult(await runtime.rooms.ready(params.id, userId, input.ready), ({ current }) => ({
      room: current,
    })),
);
