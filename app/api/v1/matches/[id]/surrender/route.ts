import { mapResult } from '@/lib/protocol/refusal';
import { emptySchema } from '@/lib/protocol/requests';
import { userRoute, type Handler } from '@/lib/server/http/route';

export const POST: Handler<{ id: string }> = userRoute(
  { input: emptySchema },
  async ({ runtime, params, userId }) =>
    mapResult(await runtime.matches.surrender(params.id, userId), ({ current }) => ({ match: current() })),
);
