import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/matches/{id}/hint', {
  GET: ({ runtime, params, userId }) => runtime.ladder.helpIn(params.id, userId),
  POST: ({ runtime, params, userId }) => runtime.ladder.hint(params.id, userId),
});
