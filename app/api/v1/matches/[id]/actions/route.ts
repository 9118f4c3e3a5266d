import { mapResult } from '@/lib/protocol/refusal';
import { actSchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  POST: userRoute({ input: actSchema }, async ({ runtime, params, userId, input }) =>
    mapResult(await runtime.matches.act(params.id, userId, input), ({ current }) => ({ match: current() })),
  ),
});
