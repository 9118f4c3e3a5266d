import { mapResult } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/matches/{id}/actions', {
  POST: async ({ runtime, params, userId, input }) =>
    mapResult(await runtime.matches.act(params.id, userId, input), ({ current }) => ({ match: current() })),
});
