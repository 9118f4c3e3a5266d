import { emptySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';
import { readSolo, startSolo } from '@/lib/server/solo/site-solo';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: userRoute({ input: emptySchema }, ({ runtime, userId }) => readSolo(runtime, userId)),
  POST: userRoute({ input: emptySchema, status: 201 }, ({ runtime, userId }) => startSolo(runtime, userId)),
});
