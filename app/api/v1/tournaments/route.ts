import { ok } from '@/lib/protocol/refusal';
import {
  newTournamentSchema,
  tournamentPageSchema,
  tournamentQuerySchema,
  tournamentReply,
} from '@/lib/protocol/tournaments';
import { wholeTournament } from '@/lib/protocol/whole-requests';
import { resource } from '@/lib/server/api/rest/resource';
import { publicRoute, userRoute } from '@/lib/server/api/rest/route';
import { listTournaments } from '@/lib/server/features/tournaments/board';
import { createTournament } from '@/lib/server/features/tournaments/organise';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: publicRoute(
    {
      summary: 'A page of tournaments, latest start first.',
      input: tournamentQuerySchema,
      reply: tournamentPageSchema,
    },
    async ({ runtime, input }) => ok(await listTournaments(runtime.db, input)),
  ),
  POST: userRoute(
    {
      summary: 'Make a tournament. To play in it, join it too.',
      input: newTournamentSchema,
      status: 201,
      reply: tournamentReply,
      whole: wholeTournament,
    },
    ({ runtime, userId, input }) =>
      runtime.limits.within('tournaments', userId, () => createTournament(runtime, userId, input)),
  ),
});
