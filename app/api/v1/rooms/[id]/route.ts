import { mapResult } from '@/lib/protocol/refusal';
import { emptySchema, settingsChangeSchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { publicRoute, userRoute } from '@/lib/server/http/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  GET: publicRoute({ input: emptySchema }, async ({ runtime, params }) =>
    mapResult(await runtime.rooms.get(params.id), (room) => ({ room })),
  ),
  PATCH: userRoute({ input: settingsChangeSchema }, async ({ runtime, params, userId, input }) =>
    mapResult(await runtime.rooms.configure(params.id, userId, input), ({ current }) => ({ room: current })),
  ),
});
