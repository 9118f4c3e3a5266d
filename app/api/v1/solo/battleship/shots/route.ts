import { shotSchema } from '@/lib/protocol/requests';
import { userRoute, type Handler } from '@/lib/server/http/route';
import { fireSolo } from '@/lib/server/solo/site-solo';

export const POST: Handler = userRoute({ input: shotSchema }, ({ runtime, userId, input }) =>
  fireSolo(runtime, userId, input.cell),
);
