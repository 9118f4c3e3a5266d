import { addressToShare } from '@/lib/protocol/links';
import { mapResult } from '@/lib/protocol/refusal';
import { siteOf } from '@/lib/server/api/http/forwarded';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/moderation/players/{userId}/reset-link', {
  POST: async ({ runtime, request, userId, params }) =>
    mapResult(await runtime.moderation.sanctions.resetLink(userId, params.userId), ({ path, expiresAt }) => ({
      link: new URL(path, addressToShare(siteOf(request.headers), runtime.lanUrl)).href,
      expiresAt: expiresAt.toISOString(),
    })),
});
