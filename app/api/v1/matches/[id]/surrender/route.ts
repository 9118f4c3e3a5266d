import { mapResult } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/matches/{id}/surrender', {
  POST: async ({ runtime, params, userId }) =>
    mapResult(await runtime.matches.surrender(params.id, userId), ({ current }) => ({ match: current() })),
});
