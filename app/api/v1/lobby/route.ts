import { ok } from '@/lib/protocol/refusal';
import { emptySchema } from '@/lib/protocol/requests';
import { lobbySchema } from '@/lib/protocol/social';
import { resource } from '@/lib/server/api/rest/resource';
import { publicRoute } from '@/lib/server/api/rest/route';
import { listLobby } from '@/lib/server/play/rooms/lobby';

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
