import { numberedQuerySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { publicRoute } from '@/lib/server/http/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  GET: publicRoute({ input: numberedQuerySchema }, ({ runtime, params, input }) =>
    runtime.matches.replay(params.id, input.cursor),
  ),
});
