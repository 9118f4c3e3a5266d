import { ok } from '@/lib/protocol/refusal';
import { emptySchema } from '@/lib/protocol/requests';
import { publicRoute, type Handler } from '@/lib/server/http/route';
import { listLobby } from '@/lib/server/rooms/lobby';

export const GET: Handler = publicRoute({ input: emptySchema }, async ({ runtime, userId }) =>
  ok({ rooms: await listLobby(runtime.db, userId) }),
);
