import { mapResult } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/reversi/review', {
  POST: async ({ runtime, userId, input }) =>
    mapResult(await runtime.coach.reviews.advance(userId, input), (review) => ({ review })),
});
