import { ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments', {
  GET: async ({ runtime, userId, input }) => ok(await runtime.tournaments.lists.page(input, userId)),
  POST: ({ runtime, userId, input }) =>
    runtime.limits.within('tournaments', userId, () => runtime.tournaments.organiser.create(userId, input)),
});
