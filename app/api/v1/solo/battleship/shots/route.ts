import { shotSchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';
import { fireSolo } from '@/lib/server/solo/site-solo';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  POST: userRoute({ input: shotSchema }, ({ runtime, userId, input }) =>
    fireSolo(runtime, userId, input.cell),
  ),
});
