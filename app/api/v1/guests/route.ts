import { guestSchema } from '@/lib/protocol/requests';
import { addressOf } from '@/lib/server/http/forwarded';
import { publicRoute, type Handler } from '@/lib/server/http/route';

export const POST: Handler = publicRoute({ input: guestSchema, status: 201 }, ({ runtime, request, input }) =>
  runtime.limits.within('guests', addressOf(request.headers), () => runtime.users.createGuest(input.name)),
);
