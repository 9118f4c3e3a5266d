import { emptySchema } from '@/lib/protocol/requests';
import { userRoute, type Handler } from '@/lib/server/http/route';
import { readSolo, startSolo } from '@/lib/server/solo/site-solo';

export const GET: Handler = userRoute({ input: emptySchema }, ({ runtime, userId }) =>
  readSolo(runtime, userId),
);

export const POST: Handler = userRoute({ input: emptySchema, status: 201 }, ({ runtime, userId }) =>
  startSolo(runtime, userId),
);
