import { addressOf } from '@/lib/server/api/http/forwarded';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/me/account', {
  GET: ({ runtime, userId }) => runtime.accounts.read(userId),
  PUT({ runtime, request, userId, input }) {
    const address = addressOf(request.headers);
    return runtime.limits.within('registrations', address, () =>
      runtime.accounts.registrar.register(userId, input, { address }),
    );
  },
  PATCH: ({ runtime, userId, input }) => runtime.accounts.emails.switchMail(userId, input.byMail),
});
