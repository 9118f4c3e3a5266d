import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/matches/{id}/claim', {
  GET: ({ runtime, params, userId }) => runtime.claims.read(params.id, userId),
  POST: ({ runtime, params, userId }) => runtime.claims.claim(params.id, userId),
});
