import { ok } from '@/lib/protocol/refusal';
import { siteOf } from '@/lib/server/api/http/forwarded';
import { realtimeSettings } from '@/lib/server/api/socket/settings';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/realtime', {
  GET: ({ runtime, request }) => ok(realtimeSettings(runtime, siteOf(request.headers))),
});
