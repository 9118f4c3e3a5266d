import { ok } from '@/lib/protocol/refusal';
import { lobbyQuerySchema } from '@/lib/protocol/requests';
import { settingsSchema } from '@/lib/protocol/settings';
import { resource } from '@/lib/server/http/resource';
import { publicRoute, userRoute } from '@/lib/server/http/route';
import { listPublicRooms } from '@/lib/server/rooms/lobby';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: publicRoute({ input: lobbyQuerySchema }, async ({ runtime, input }) =>
    ok(await listPublicRooms(runtime.db, input)),
  ),
  POST: userRoute({ input: settingsSchema, status: 201 }, ({ runtime, userId, input }) =>
    runtime.limits.within('rooms', userId, async () =>
      ok({ room: await runtime.rooms.create(userId, input) }),
    ),
  ),
});
