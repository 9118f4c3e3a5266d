import { ok } from '@/lib/protocol/refusal';
import { signIn } from '@/lib/server/features/accounts/sign-in';
import { addressOf } from '@/lib/server/api/http/forwarded';
import { localeOf } from '@/lib/server/platform/language/choice';
import { TRANSLATORS } from '@/lib/server/platform/language/wording';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/sessions', {
  POST: ({ runtime, request, input }) =>
    signIn(
      runtime,
      addressOf(request.headers),
      input,
      TRANSLATORS[localeOf(request.headers)]('account.signInToken'),
    ),
  DELETE: async ({ runtime, userId }) => ok(await runtime.sessions.revoke(userId)),
});
