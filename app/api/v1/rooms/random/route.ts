import { roomReply } from '@/lib/protocol/replies';
import { randomRoomSchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';
import { joinRandomRoom } from '@/lib/server/pairing/random-room';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  POST: userRoute(
    { summary: 'Take a seat in a random open room.', input: randomRoomSchema, reply: roomReply },
    ({ runtime, userId, input }) => joinRandomRoom(runtime, userId, input.game),
  ),
});
