import { emptySchema } from '@/lib/protocol/requests';
import { userRoute, type Handler } from '@/lib/server/http/route';

export const POST: Handler<{ id: string }> = userRoute(
  { input: emptySchema, status: 204 },
  ({ runtime, params, userId }) => runtime.rooms.leave(params.id, userId),
);
