import { mapResult } from '@/lib/protocol/refusal';
import { emptySchema } from '@/lib/protocol/requests';
import { publicRoute, type Handler } from '@/lib/server/http/route';

export const GET: Handler<{ id: string }> = publicRoute(
  { input: emptySchema },
  async ({ runtime, params, userId }) =>
    mapResult(await runtime.matches.history(params.id, userId), (steps) => ({ steps })),
);
