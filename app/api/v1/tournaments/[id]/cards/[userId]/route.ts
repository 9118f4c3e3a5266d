import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}/cards/{userId}', {
  GET: ({ runtime, params }) => runtime.tournaments.archive.card(params.id, params.userId),
});
