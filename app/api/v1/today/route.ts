import { ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/today', {
  GET: async ({ runtime, userId }) => ok({ today: await runtime.puzzles.today(userId) }),
});
