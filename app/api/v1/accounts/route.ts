import { addressOf } from '@/lib/server/api/http/forwarded';
import { resource } from '@/lib/server/node/wiring/routes';
import { localeOf } from '@/lib/server/platform/language/choice';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/accounts', {
  POST: ({ runtime, request, userId, input }) =>
    runtime.limits.within('guests', addressOf(request.headers), () =>
      runtime.accounts.registrar.create(userId, input, localeOf(request.headers)),
    ),
});
