import { createAccount } from '@/lib/server/features/accounts/register';
import { addressOf } from '@/lib/server/api/http/forwarded';
import { localeOf } from '@/lib/server/platform/language/choice';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/accounts', {
  POST: ({ runtime, request, userId, input }) =>
    runtime.limits.within('guests', addressOf(request.headers), () =>
      createAccount(runtime, userId, input, localeOf(request.headers)),
    ),
});
