import { emptySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';
import { readSolo, soloReply, startSolo } from '@/lib/server/features/solo/site-solo';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: userRoute(
    { summary: 'Your solo game.', input: emptySchema, reply: soloReply },
    ({ runtime, userId }) => readSolo(runtime, userId),
  ),
  POST: userRoute(
    { summary: 'Start on a new hidden fleet.', input: emptySchema, status: 201, reply: soloReply },
    ({ runtime, userId }) => startSolo(runtime, userId),
  ),
});
