import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}/results/{resultId}', {
  PATCH: ({ runtime, params, userId, input }) =>
    runtime.limits.within('directing', userId, () =>
      runtime.tournaments.controls.correct(params.id, userId, params.resultId, input),
    ),
});
