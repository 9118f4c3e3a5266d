import { roomReply } from '@/lib/protocol/replies';
import { emptySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';
import { acceptChallenge } from '@/lib/server/pairing/challenges';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  POST: userRoute(
    { summary: 'Accept a challenge. Its match starts at once.', input: emptySchema, reply: roomReply },
    ({ runtime, params, userId }) => acceptChallenge(runtime, params.id, userId),
  ),
});
