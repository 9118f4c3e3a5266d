import { joinTournament, readEntry, withdrawFrom } from '@/lib/server/features/tournaments/entries';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}/entry', {
  GET: ({ runtime, params, userId }) => readEntry(runtime, params.id, userId),
  PUT: ({ runtime, params, userId }) =>
    runtime.limits.within('entries', userId, () => joinTournament(runtime, params.id, userId)),
  DELETE: ({ runtime, params, userId }) =>
    runtime.limits.within('entries', userId, () => withdrawFrom(runtime, params.id, userId)),
});
