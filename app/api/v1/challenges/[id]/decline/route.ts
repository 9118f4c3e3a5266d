import { emptySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';
import { closeChallenge } from '@/lib/server/features/matchmaking/challenges';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  POST: userRoute(
    { summary: 'Decline a challenge, or withdraw your own.', input: emptySchema, status: 204 },
    ({ runtime, params, userId }) => closeChallenge(runtime, params.id, userId),
  ),
});
