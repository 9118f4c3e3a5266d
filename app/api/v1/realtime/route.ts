import { ok } from '@/lib/protocol/refusal';
import { emptySchema } from '@/lib/protocol/requests';
import { siteOf } from '@/lib/server/http/forwarded';
import { publicRoute, type Handler } from '@/lib/server/http/route';
import { realtimeSettings } from '@/lib/server/realtime/settings';

export const GET: Handler = publicRoute({ input: emptySchema }, ({ request }) =>
  ok(realtimeSettings(siteOf(request.headers))),
);
