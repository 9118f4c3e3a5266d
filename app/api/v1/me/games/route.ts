import { ok } from '@/lib/protocol/refusal';
import { emptySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';
import { listOwnGames } from '@/lib/server/rooms/lobby';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: userRoute({ input: emptySchema }, async ({ runtime, userId }) =>
    ok(await listOwnGames(runtime.db, userId)),
  ),
});
