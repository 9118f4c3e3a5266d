import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}/removed/{userId}', {
  PUT: ({ runtime, params, userId }) =>
    runtime.limits.within('directing', userId, () =>
      runtime.tournaments.roster.remove(params.id, userId, params.userId),
    ),
  DELETE: ({ runtime, params, userId }) =>
    runtime.limits.within('directing', userId, () =>
      runtime.tournaments.roster.readmit(params.id, userId, params.userId),
    ),
});
