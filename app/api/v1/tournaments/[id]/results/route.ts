import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}/results', {
  GET: ({ runtime, params, input }) => runtime.tournaments.results(params.id, input.cursor),
});
