import { ok } from '@/lib/protocol/refusal';
import { emptySchema } from '@/lib/protocol/requests';
import { lobbySchema } from '@/lib/protocol/social';
import { resource } from '@/lib/server/http/resource';
import { publicRoute } from '@/lib/server/http/route';
import { listLobby } from '@/lib/server/rooms/lobby';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: publicRoute(
    {
      summary: 'Your rooms, the newest open and live ones, and who is online.',
      input: emptySchema,
      reply: lobbySchema,
    },
    async ({ runtime, userId }) => ok(await listLobby(runtime, userId)),
  ),
});
