import { credentialsSchema, registrationSchema } from '@/lib/protocol/accounts';
import { createAccount } from '@/lib/server/features/accounts/register';
import { addressOf } from '@/lib/server/api/http/forwarded';
import { resource } from '@/lib/server/api/rest/resource';
import { publicRoute } from '@/lib/server/api/rest/route';
import { localeOf } from '@/lib/server/platform/language/choice';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  POST: publicRoute(
    {
      summary: 'Register. A caller who is a guest keeps their games and ratings.',
      input: registrationSchema,
      status: 201,
      reply: credentialsSchema,
    },
    ({ runtime, request, userId, input }) =>
      runtime.limits.within('guests', addressOf(request.headers), () =>
        createAccount(runtime, userId, input, localeOf(request.headers)),
      ),
  ),
});
