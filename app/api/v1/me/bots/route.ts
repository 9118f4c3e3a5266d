import { ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/me/bots', {
  GET: async ({ runtime, userId }) => ok({ bots: await runtime.accounts.bots.list(userId) }),
  POST: ({ runtime, session, input }) =>
    runtime.limits.within('bots', session.userId, () => runtime.accounts.bots.create(session, input.name)),
});
