import { listResults } from '@/lib/server/features/tournaments/board';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}/results', {
  GET: ({ runtime, params, input }) => listResults(runtime.db, params.id, input.cursor),
});
