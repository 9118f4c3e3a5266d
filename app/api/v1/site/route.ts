import { ok } from '@/lib/protocol/refusal';
import { siteFor } from '@/lib/server/api/pages/site';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/site', {
  GET: async ({ runtime, request, session }) =>
    ok({ site: await siteFor(runtime, session, request.headers) }),
});
