import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/me/email', {
  PUT: ({ runtime, userId, input }) =>
    runtime.limits.within('addresses', userId, () => runtime.accounts.emails.change(userId, input)),
});
