import { mapResult } from '@/lib/protocol/refusal';
import { joinSchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  POST: userRoute({ input: joinSchema }, async ({ runtime: { rooms }, params, userId, input }) =>
    // Anyone who has the id may watch, so a spectator only needs the room.
    input.as === 'spectator'
      ? mapResult(await rooms.get(params.id), (room) => ({ room }))
      : mapResult(await rooms.join(params.id, userId), ({ current }) => ({ room: current })),
  ),
});
