import { mapResult } from '@/lib/protocol/refusal';
import { joinSchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';
import { enterRoom } from '@/lib/server/rooms/company';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  POST: userRoute({ input: joinSchema }, async ({ runtime, params: { id }, userId, input }) => {
    const joined = await (input.as === 'spectator'
      ? runtime.rooms.watch(id, userId)
      : runtime.rooms.join(id, userId));
    if (joined.ok && input.as === 'spectator') await enterRoom(runtime, id, userId);
    return mapResult(joined, ({ current }) => ({ room: current }));
  }),
});
