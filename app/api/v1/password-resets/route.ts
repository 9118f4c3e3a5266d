import { addressOf } from '@/lib/server/api/http/forwarded';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/password-resets', {
  POST: ({ runtime, request, input }) =>
    runtime.limits.within('resetRequests', addressOf(request.headers), () =>
      runtime.accounts.passwords.requestReset(input.name),
    ),
  PUT: ({ runtime, input }) => runtime.accounts.passwords.reset(input),
});
