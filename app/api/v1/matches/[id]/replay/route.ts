import { numberedQuerySchema } from '@/lib/protocol/requests';
import { replaySchema } from '@/lib/protocol/resources';
import { resource } from '@/lib/server/api/rest/resource';
import { publicRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  GET: publicRoute(
    {
      summary: 'A finished match as it stood after each step, 100 steps a page.',
      input: numberedQuerySchema,
      reply: replaySchema,
    },
    ({ runtime, params, input }) => runtime.matches.replay(params.id, input.cursor),
  ),
});
