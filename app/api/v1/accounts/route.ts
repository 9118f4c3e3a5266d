import { addressOf } from '@/lib/server/api/http/forwarded';
import { resource } from '@/lib/server/node/wiring/routes';
import { localeOf } from '@/lib/server/platform/language/choice';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/accounts', {
  POST({ runtime, request: { headers }, userId, input }) {
    const address = addressOf(headers);
    return runtime.limits.within('registrations', address, () =>
      runtime.accounts.registrar.create(userId, input, { locale: localeOf(headers), address }),
    );
  },
});
