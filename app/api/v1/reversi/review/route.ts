import { mapResult } from '@/lib/protocol/refusal';
import { reviewRequestSchema } from '@/lib/server/coach/schemas';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  POST: userRoute({ input: reviewRequestSchema }, async ({ runtime, userId, input }) =>
    mapResult(await runtime.reviews.advance(userId, input), (review) => ({ review })),
  ),
});
