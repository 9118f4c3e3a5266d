import { numberedQuerySchema } from '@/lib/protocol/requests';
import { resultPageSchema } from '@/lib/protocol/tournaments';
import { resource } from '@/lib/server/api/rest/resource';
import { publicRoute } from '@/lib/server/api/rest/route';
import { listResults } from '@/lib/server/features/tournaments/board';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  GET: publicRoute(
    {
      summary: 'A page of a tournament’s decided games, last paired first.',
      input: numberedQuerySchema,
      reply: resultPageSchema,
    },
    ({ runtime, params, input }) => listResults(runtime.db, params.id, input.cursor),
  ),
});
