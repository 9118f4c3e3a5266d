import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}/pause', {
  PUT: ({ runtime, params, userId }) =>
    runtime.limits.within('directing', userId, () =>
      runtime.tournaments.controls.setPaused(params.id, userId, true),
    ),
  DELETE: ({ runtime, params, userId }) =>
    runtime.limits.within('directing', userId, () =>
      runtime.tournaments.controls.setPaused(params.id, userId, false),
    ),
});
