import { emptySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { publicRoute, userRoute } from '@/lib/server/http/route';
import { enterRoom, readCompany } from '@/lib/server/rooms/company';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  GET: publicRoute({ input: emptySchema }, ({ runtime, params }) => readCompany(runtime, params.id)),
  POST: userRoute({ input: emptySchema }, ({ runtime, params, userId }) =>
    enterRoom(runtime, params.id, userId),
  ),
});
