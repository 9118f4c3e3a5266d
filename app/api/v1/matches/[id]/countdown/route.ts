import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/matches/{id}/countdown', {
  POST: ({ runtime, params, userId }) => runtime.claims.startCountdown(params.id, userId),
});
