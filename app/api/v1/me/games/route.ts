import { ok } from '@/lib/protocol/refusal';
import { emptySchema } from '@/lib/protocol/requests';
import { ownGamesSchema } from '@/lib/protocol/social';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';
import { listOwnGames } from '@/lib/server/play/rooms/lobby';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: userRoute(
    { summary: 'Your rooms, those on your turn first.', input: emptySchema, reply: ownGamesSchema },
    async ({ runtime, userId }) => ok(await listOwnGames(runtime.db, userId)),
  ),
});
