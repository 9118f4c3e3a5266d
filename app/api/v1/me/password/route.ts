import { changePassword } from '@/lib/server/features/accounts/passwords';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/me/password', {
  PUT: ({ runtime, session, input }) => changePassword(runtime, session, input),
});
