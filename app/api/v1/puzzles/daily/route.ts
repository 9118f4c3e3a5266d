import { ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/puzzles/daily', {
  GET: async ({ runtime, userId }) => ok(await runtime.puzzles.daily(userId)),
});
