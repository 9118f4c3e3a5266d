import { ok } from '@/lib/protocol/refusal';
import { pageQuerySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';
import { listOwnRooms } from '@/lib/server/rooms/lobby';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: userRoute({ input: pageQuerySchema }, async ({ runtime, userId, input }) =>
    ok(await listOwnRooms(runtime.db, userId, input.cursor)),
  ),
});
