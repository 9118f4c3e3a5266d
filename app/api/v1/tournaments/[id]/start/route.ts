import { startTournament } from '@/lib/server/features/tournaments/organise';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}/start', {
  POST: ({ runtime, params, userId }) => startTournament(runtime, params.id, userId),
});
