import { ok } from '@/lib/protocol/refusal';
import { emptySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  DELETE: userRoute(
    { summary: 'End the session or token that is calling.', input: emptySchema, status: 204 },
    async ({ runtime, userId, session }) => ok(await runtime.sessions.revoke(userId, { id: session.id })),
  ),
});
