import { mapResult } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/matches/{id}/history', {
  GET: async ({ runtime, params, userId }) =>
    mapResult(await runtime.matches.history(params.id, userId), (steps) => ({ steps })),
});
