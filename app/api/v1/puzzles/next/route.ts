import { ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/puzzles/next', {
  GET: async ({ runtime, userId, input }) => ok(await runtime.puzzles.next(userId, input.theme)),
});
