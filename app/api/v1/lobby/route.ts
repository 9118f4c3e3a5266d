import { ok } from '@/lib/protocol/refusal';
import { emptySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { publicRoute } from '@/lib/server/http/route';
import { listLobby } from '@/lib/server/rooms/lobby';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: publicRoute({ input: emptySchema }, async ({ runtime, userId }) =>
    ok(await listLobby(runtime, userId)),
  ),
});
