import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}/removed', {
  GET: ({ runtime, params }) => runtime.tournaments.roster.list(params.id, 'isRemoved'),
});
