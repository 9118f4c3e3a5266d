import { roomReply } from '@/lib/protocol/replies';
import { randomRoomSchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';
import { joinRandomRoom } from '@/lib/server/features/matchmaking/random-room';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  POST: userRoute(
    { summary: 'Take a seat in a random open room.', input: randomRoomSchema, reply: roomReply },
    ({ runtime, userId, input }) => joinRandomRoom(runtime, userId, input.game),
  ),
});
