import { ok } from '@/lib/protocol/refusal';
import { listTournaments } from '@/lib/server/features/tournaments/board';
import { createTournament } from '@/lib/server/features/tournaments/organise';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments', {
  GET: async ({ runtime, input }) => ok(await listTournaments(runtime.db, input)),
  POST: ({ runtime, userId, input }) =>
    runtime.limits.within('tournaments', userId, () => createTournament(runtime, userId, input)),
});
