import { emptySchema } from '@/lib/protocol/requests';
import { companySchema } from '@/lib/protocol/social';
import { resource } from '@/lib/server/api/rest/resource';
import { publicRoute, userRoute } from '@/lib/server/api/rest/route';
import { enterRoom, readCompany } from '@/lib/server/play/rooms/company';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  GET: publicRoute(
    { summary: 'Who is in a room just now.', input: emptySchema, reply: companySchema },
    ({ runtime, params }) => readCompany(runtime, params.id),
  ),
  POST: userRoute(
    {
      summary: 'Count as present for 35 s, and open the chat for a day.',
      input: emptySchema,
      reply: companySchema,
    },
    ({ runtime, params, userId }) => enterRoom(runtime, params.id, userId),
  ),
});
