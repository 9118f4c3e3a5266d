import { z } from 'zod';
import { matchReply } from '@/lib/protocol/replies';
import { emptySchema } from '@/lib/protocol/requests';
import { claimSchema } from '@/lib/protocol/social';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  GET: userRoute(
    {
      summary: 'What you may do about an opponent who has gone or will not move.',
      input: emptySchema,
      reply: z.object({ claim: claimSchema }),
    },
    ({ runtime, params, userId }) => runtime.claims.read(params.id, userId),
  ),
  POST: userRoute(
    { summary: 'Claim the win against an opponent who has gone.', input: emptySchema, reply: matchReply },
    ({ runtime, params, userId }) => runtime.claims.claim(params.id, userId),
  ),
});
