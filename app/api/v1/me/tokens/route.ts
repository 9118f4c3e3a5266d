import { ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/me/tokens', {
  GET: async ({ runtime, userId }) => ok({ tokens: await runtime.accounts.tokens.list(userId) }),
  POST: ({ runtime, session, input }) => runtime.accounts.tokens.create(session, input.label),
});
