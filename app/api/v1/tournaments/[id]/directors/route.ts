import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}/directors', {
  GET: ({ runtime, params }) => runtime.tournaments.roster.list(params.id, 'isDirector'),
  POST: ({ runtime, params, userId, input }) =>
    runtime.limits.within('directing', userId, () =>
      runtime.tournaments.roster.appoint(params.id, userId, input.name),
    ),
});
