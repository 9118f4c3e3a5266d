import { randomRoomSchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';
import { joinRandomRoom } from '@/lib/server/pairing/random-room';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  POST: userRoute({ input: randomRoomSchema }, ({ runtime, userId, input }) =>
    joinRandomRoom(runtime, userId, input.game),
  ),
});
