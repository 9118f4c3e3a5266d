import { emptySchema } from '@/lib/protocol/requests';
import { entryReply } from '@/lib/protocol/tournaments';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';
import { joinTournament, readEntry, withdrawFrom } from '@/lib/server/features/tournaments/entries';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  GET: userRoute(
    {
      summary: 'Whether you are in a tournament, and where your game is.',
      input: emptySchema,
      reply: entryReply,
    },
    ({ runtime, params, userId }) => readEntry(runtime, params.id, userId),
  ),
  PUT: userRoute(
    { summary: 'Join a tournament, or come back to an arena.', input: emptySchema, reply: entryReply },
    ({ runtime, params, userId }) =>
      runtime.limits.within('entries', userId, () => joinTournament(runtime, params.id, userId)),
  ),
  DELETE: userRoute(
    { summary: 'Withdraw from a tournament. A game in hand goes on.', input: emptySchema, status: 204 },
    ({ runtime, params, userId }) =>
      runtime.limits.within('entries', userId, () => withdrawFrom(runtime, params.id, userId)),
  ),
});
