import { ok } from '@/lib/protocol/refusal';
import { addressOf } from '@/lib/server/api/http/forwarded';
import { resource } from '@/lib/server/node/wiring/routes';
import { localeOf } from '@/lib/server/platform/language/choice';
import { TRANSLATORS } from '@/lib/server/platform/language/wording';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/sessions', {
  POST: ({ runtime, request, input }) =>
    runtime.accounts.signIns.byPassword(
      addressOf(request.headers),
      input,
      TRANSLATORS[localeOf(request.headers)]('account.signInToken'),
    ),
  DELETE: async ({ runtime, userId }) => ok(await runtime.sessions.revoke(userId)),
});
