import { readBoard } from '@/lib/server/features/tournaments/board';
import { cancelTournament } from '@/lib/server/features/tournaments/organise';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}', {
  GET: ({ runtime, params }) => readBoard(runtime.db, params.id),
  DELETE: ({ runtime, params, userId }) => cancelTournament(runtime, params.id, userId),
});
