import { ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}/log', {
  GET: async ({ runtime, params, input }) => ok(await runtime.tournaments.log(params.id, input.cursor)),
});
