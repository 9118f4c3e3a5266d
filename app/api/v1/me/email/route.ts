import { changeEmail } from '@/lib/server/features/accounts/email';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/me/email', {
  PUT: ({ runtime, userId, input }) =>
    runtime.limits.within('addresses', userId, () => changeEmail(runtime, userId, input)),
});
