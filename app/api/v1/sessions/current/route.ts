import { ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/sessions/current', {
  DELETE: async ({ runtime, userId, session }) =>
    ok(await runtime.sessions.revoke(userId, { id: session.id })),
});
