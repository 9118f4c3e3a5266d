import { mapResult } from '@/lib/protocol/refusal';
import { emptySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { publicRoute } from '@/lib/server/http/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  GET: publicRoute({ input: emptySchema }, async ({ runtime, params, userId }) =>
    mapResult(await runtime.matches.history(params.id, userId), (steps) => ({ steps })),
  ),
});
