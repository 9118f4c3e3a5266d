import { matchReply } from '@/lib/protocol/replies';
import { emptySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  POST: userRoute(
    {
      summary: 'Start a countdown against an opponent who will not move.',
      input: emptySchema,
      reply: matchReply,
    },
    ({ runtime, params, userId }) => runtime.claims.startCountdown(params.id, userId),
  ),
});
