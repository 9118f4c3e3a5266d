import { mapResult } from '@/lib/protocol/refusal';
import { emptySchema } from '@/lib/protocol/requests';
import { publicRoute, type Handler } from '@/lib/server/http/route';

export const GET: Handler<{ id: string }> = publicRoute({ input: emptySchema }, async ({ runtime, params }) =>
  mapResult(await runtime.rooms.get(params.id), (room) => ({ room })),
);
