import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}/end', {
  POST: ({ runtime, params, userId }) =>
    runtime.limits.within('directing', userId, () => runtime.tournaments.controls.end(params.id, userId)),
});
