import { mapResult } from '@/lib/protocol/refusal';
import { matchQuerySchema } from '@/lib/protocol/requests';
import { publicRoute, type Handler } from '@/lib/server/http/route';

export const GET: Handler<{ id: string }> = publicRoute(
  { input: matchQuerySchema },
  async ({ runtime: { matches }, params: { id }, userId, input: { after }, request }) => {
    const found =
      after === undefined ? matches.get(id, userId) : matches.getAfter(id, userId, after, request.signal);
    return mapResult(await found, (match) => ({ match }));
  },
);
