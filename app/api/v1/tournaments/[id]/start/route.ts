import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}/start', {
  POST: ({ runtime, params, userId }) =>
    runtime.limits.within('directing', userId, () => runtime.tournaments.controls.start(params.id, userId)),
});
