import { mapResult } from '@/lib/protocol/refusal';
import { matchQuerySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { publicRoute } from '@/lib/server/http/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  GET: publicRoute(
    { input: matchQuerySchema },
    async ({ runtime: { matches }, params: { id }, userId, input: { after }, request }) => {
      const found =
        after === undefined ? matches.get(id, userId) : matches.getAfter(id, userId, after, request.signal);
      return mapResult(await found, (match) => ({ match }));
    },
  ),
});
