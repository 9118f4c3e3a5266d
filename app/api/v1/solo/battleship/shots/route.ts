import { shotSchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';
import { fireSolo, soloReply } from '@/lib/server/features/solo/site-solo';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  POST: userRoute(
    { summary: 'Fire at your hidden fleet.', input: shotSchema, reply: soloReply },
    ({ runtime, userId, input }) => fireSolo(runtime, userId, input.cell),
  ),
});
