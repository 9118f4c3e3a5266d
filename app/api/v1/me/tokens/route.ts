import { ok } from '@/lib/protocol/refusal';
import { createToken, listTokens } from '@/lib/server/features/accounts/tokens';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/me/tokens', {
  GET: async ({ runtime, userId }) => ok({ tokens: await listTokens(runtime.db, userId) }),
  POST: ({ runtime, session, input }) => createToken(runtime, session, input.label),
});
