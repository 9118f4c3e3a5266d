import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/me/password', {
  PUT: ({ runtime, session, input }) => runtime.accounts.passwords.change(session, input),
});
