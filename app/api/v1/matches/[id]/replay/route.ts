import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/matches/{id}/replay', {
  GET: ({ runtime, params, input }) => runtime.matches.replay(params.id, input.cursor),
});
