import { ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/lobby/tournaments', {
  GET: async ({ runtime, userId }) => ok(await runtime.tournaments.lists.highlights(userId)),
});
