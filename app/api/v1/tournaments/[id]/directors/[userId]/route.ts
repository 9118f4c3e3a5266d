import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}/directors/{userId}', {
  DELETE: ({ runtime, params, userId }) =>
    runtime.limits.within('directing', userId, () =>
      runtime.tournaments.roster.dismiss(params.id, userId, params.userId),
    ),
});
