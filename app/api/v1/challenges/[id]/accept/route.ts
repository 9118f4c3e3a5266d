import { roomReply } from '@/lib/protocol/replies';
import { emptySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';
import { acceptChallenge } from '@/lib/server/features/matchmaking/challenges';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  POST: userRoute(
    { summary: 'Accept a challenge. Its match starts at once.', input: emptySchema, reply: roomReply },
    ({ runtime, params, userId }) => acceptChallenge(runtime, params.id, userId),
  ),
});
