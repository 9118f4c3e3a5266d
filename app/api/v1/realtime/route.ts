import { ok } from '@/lib/protocol/refusal';
import { emptySchema } from '@/lib/protocol/requests';
import { realtimeSettingsSchema } from '@/lib/protocol/resources';
import { siteOf } from '@/lib/server/api/http/forwarded';
import { resource } from '@/lib/server/api/rest/resource';
import { publicRoute } from '@/lib/server/api/rest/route';
import { realtimeSettings } from '@/lib/server/api/socket/settings';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: publicRoute(
    { summary: 'The settings for a Pusher client.', input: emptySchema, reply: realtimeSettingsSchema },
    ({ runtime, request }) => ok(realtimeSettings(runtime, siteOf(request.headers))),
  ),
});
