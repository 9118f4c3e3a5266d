import { mapResult } from '@/lib/protocol/refusal';
import { matchReply } from '@/lib/protocol/replies';
import { matchQuerySchema } from '@/lib/protocol/requests';
import { addressOf } from '@/lib/server/api/http/forwarded';
import { resource } from '@/lib/server/api/rest/resource';
import { publicRoute } from '@/lib/server/api/rest/route';
import { networkOf } from '@/lib/server/platform/base/network';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  GET: publicRoute(
    {
      summary: 'A match as you may see it. With `after`, waits up to 25 s for a later `seq`.',
      input: matchQuerySchema,
      reply: matchReply,
    },
    async ({ runtime: { drain, longPolls, matches }, params: { id }, userId, input: { after }, request }) => {
      const found =
        after === undefined
          ? matches.get(id, userId)
          : longPolls.hold(userId ?? networkOf(addressOf(request.headers)), () =>
              drain.wait(request.signal, (signal) => matches.getAfter(id, userId, after, signal)),
            );
      return mapResult(await found, (match) => ({ match }));
    },
  ),
});
