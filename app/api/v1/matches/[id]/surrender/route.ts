import { mapResult } from '@/lib/protocol/refusal';
import { matchReply } from '@/lib/protocol/replies';
import { emptySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  POST: userRoute(
    { summary: 'Surrender.', input: emptySchema, reply: matchReply },
    async ({ runtime, params, userId }) =>
      mapResult(await runtime.matches.surrender(params.id, userId), ({ current }) => ({ match: current() })),
  ),
});
