import { ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/reversi/exercises', {
  GET: async ({ runtime, userId }) => ok({ solved: await runtime.lessons.solvedBy(userId) }),
});
