import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}/entry', {
  GET: ({ runtime, params, userId }) => runtime.tournaments.entries.read(params.id, userId),
  PUT: ({ runtime, params, userId }) =>
    runtime.limits.within('entries', userId, () => runtime.tournaments.entries.join(params.id, userId)),
  DELETE: ({ runtime, params, userId }) =>
    runtime.limits.within('entries', userId, () => runtime.tournaments.entries.withdraw(params.id, userId)),
});
