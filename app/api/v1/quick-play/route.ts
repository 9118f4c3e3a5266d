import { emptySchema, quickPlaySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';
import { joinQueue, leaveQueue, readTicket } from '@/lib/server/pairing/quick-play';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: userRoute({ input: emptySchema }, ({ runtime, userId }) => readTicket(runtime, userId)),
  POST: userRoute({ input: quickPlaySchema }, ({ runtime, userId, input }) =>
    joinQueue(runtime, userId, input.game),
  ),
  DELETE: userRoute({ input: emptySchema }, ({ runtime, userId }) => leaveQueue(runtime, userId)),
});
