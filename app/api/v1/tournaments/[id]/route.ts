import { emptySchema } from '@/lib/protocol/requests';
import { boardSchema } from '@/lib/protocol/tournaments';
import { resource } from '@/lib/server/api/rest/resource';
import { publicRoute, userRoute } from '@/lib/server/api/rest/route';
import { readBoard } from '@/lib/server/features/tournaments/board';
import { cancelTournament } from '@/lib/server/features/tournaments/organise';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  GET: publicRoute(
    {
      summary: 'A tournament with its standings, its crosstable and the games in play.',
      input: emptySchema,
      reply: boardSchema,
    },
    ({ runtime, params }) => readBoard(runtime.db, params.id),
  ),
  DELETE: userRoute(
    { summary: 'Cancel a tournament of yours that has not started.', input: emptySchema, status: 204 },
    ({ runtime, params, userId }) => cancelTournament(runtime, params.id, userId),
  ),
});
