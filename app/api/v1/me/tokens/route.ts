import { z } from 'zod';
import { newTokenSchema, tokenSchema } from '@/lib/protocol/accounts';
import { ok } from '@/lib/protocol/refusal';
import { emptySchema } from '@/lib/protocol/requests';
import { createToken, listTokens } from '@/lib/server/features/accounts/tokens';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: userRoute(
    {
      summary: 'Your tokens, without their secrets.',
      input: emptySchema,
      reply: z.object({ tokens: z.array(tokenSchema) }),
    },
    async ({ runtime, userId }) => ok({ tokens: await listTokens(runtime.db, userId) }),
  ),
  POST: userRoute(
    {
      summary: 'Make a token. Its secret is shown only in this reply.',
      input: newTokenSchema,
      status: 201,
      reply: z.object({ id: z.string(), token: z.string() }),
    },
    ({ runtime, session, input }) => createToken(runtime, session, input.label),
  ),
});
