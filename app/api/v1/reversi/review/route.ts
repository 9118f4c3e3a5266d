import { z } from 'zod';
import { mapResult } from '@/lib/protocol/refusal';
import { reviewRequestSchema, reviewSchema } from '@/lib/protocol/games/reversi-records';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  POST: userRoute(
    {
      summary: 'Review a game of Reversi a little further. Ask again until it is done.',
      input: reviewRequestSchema,
      reply: z.object({ review: reviewSchema }),
    },
    async ({ runtime, userId, input }) =>
      mapResult(await runtime.reviews.advance(userId, input), (review) => ({ review })),
  ),
});
