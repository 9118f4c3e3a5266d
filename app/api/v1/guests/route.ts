import { addressOf } from '@/lib/server/api/http/forwarded';
import { localeOf } from '@/lib/server/platform/language/choice';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/guests', {
  POST: ({ runtime, request, input }) =>
    runtime.limits.within('guests', addressOf(request.headers), () =>
      runtime.users.createGuest(input.name, localeOf(request.headers)),
    ),
});
