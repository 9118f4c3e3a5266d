import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}/role', {
  GET: ({ runtime, params, userId }) => runtime.tournaments.entries.role(params.id, userId),
});
