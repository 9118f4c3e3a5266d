import { ok } from '@/lib/protocol/refusal';
import { roomsQuerySchema } from '@/lib/protocol/requests';
import { userRoute, type Handler } from '@/lib/server/http/route';
import { listOwnRooms } from '@/lib/server/rooms/lobby';

export const GET: Handler = userRoute({ input: roomsQuerySchema }, async ({ runtime, userId, input }) =>
  ok(await listOwnRooms(runtime.db, userId, input.cursor)),
);
