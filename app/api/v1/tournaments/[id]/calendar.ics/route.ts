import { mapResult } from '@/lib/protocol/refusal';
import { siteOf } from '@/lib/server/api/http/forwarded';
import { download } from '@/lib/server/api/http/respond';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/tournaments/{id}/calendar.ics', {
  GET: async ({ runtime, params, request }) =>
    mapResult(await runtime.tournaments.calendar(params.id, siteOf(request.headers)), download),
});
