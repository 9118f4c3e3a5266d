import { ok } from '@/lib/protocol/refusal';
import { addressToShare } from '@/lib/protocol/links';
import { siteOf } from '@/lib/server/api/http/forwarded';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/moderation/invitations', {
  GET: async ({ runtime: { invitations, lanUrl }, request, input }) =>
    ok(await invitations.page(input.cursor, addressToShare(siteOf(request.headers), lanUrl))),
  POST: ({ runtime: { invitations, limits, lanUrl }, request, userId, input }) =>
    limits.within('invitations', userId, async () =>
      ok({
        invitations: await invitations.create(userId, input, addressToShare(siteOf(request.headers), lanUrl)),
      }),
    ),
});
