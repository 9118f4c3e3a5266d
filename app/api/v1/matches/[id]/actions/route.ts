import { mapResult } from '@/lib/protocol/refusal';
import { actSchema } from '@/lib/protocol/requests';
import { userRoute, type Handler } from '@/lib/server/http/route';

export const POST: Handler<{ id: string }> = userRoute(
  { input: actSchema },
  async ({ runtime, params, userId, input }) =>
    mapResult(await runtime.matches.act(params.id, userId, input), ({ current }) => ({ match: current() })),
);
