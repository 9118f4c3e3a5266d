import { credentialsSchema, signInSchema } from '@/lib/protocol/accounts';
import { ok } from '@/lib/protocol/refusal';
import { emptySchema } from '@/lib/protocol/requests';
import { signIn } from '@/lib/server/features/accounts/sign-in';
import { addressOf } from '@/lib/server/api/http/forwarded';
import { resource } from '@/lib/server/api/rest/resource';
import { publicRoute, userRoute } from '@/lib/server/api/rest/route';
import { localeOf } from '@/lib/server/platform/language/choice';
import { TRANSLATORS } from '@/lib/server/platform/language/wording';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  POST: publicRoute(
    {
      summary: 'Get a token with a name and a password.',
      input: signInSchema,
      status: 201,
      reply: credentialsSchema,
    },
    ({ runtime, request, input }) =>
      signIn(
        runtime,
        addressOf(request.headers),
        input,
        TRANSLATORS[localeOf(request.headers)]('account.signInToken'),
      ),
  ),
  DELETE: userRoute(
    { summary: 'Sign out everywhere. Every session and token ends.', input: emptySchema, status: 204 },
    async ({ runtime, userId }) => ok(await runtime.sessions.revoke(userId)),
  ),
});
