import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}/start', {
  POST: ({ runtime, params, userId }) => runtime.tournaments.organiser.start(params.id, userId),
});
