import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}', {
  GET: ({ runtime, params }) => runtime.tournaments.board(params.id),
  DELETE: ({ runtime, params, userId }) => runtime.tournaments.organiser.cancel(params.id, userId),
});
