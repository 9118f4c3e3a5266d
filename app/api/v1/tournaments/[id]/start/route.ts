import { emptySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';
import { startTournament } from '@/lib/server/features/tournaments/organise';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  POST: userRoute(
    { summary: 'Start a tournament of yours before its time.', input: emptySchema, status: 204 },
    ({ runtime, params, userId }) => startTournament(runtime, params.id, userId),
  ),
});
