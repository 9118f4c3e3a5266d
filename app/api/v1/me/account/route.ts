import { readAccount } from '@/lib/server/features/accounts/account';
import { switchMail } from '@/lib/server/features/accounts/email';
import { registerGuest } from '@/lib/server/features/accounts/register';
import { addressOf } from '@/lib/server/api/http/forwarded';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/me/account', {
  GET: ({ runtime, userId }) => readAccount(runtime.db, userId),
  PUT: ({ runtime, request, userId, input }) =>
    runtime.limits.within('guests', addressOf(request.headers), () => registerGuest(runtime, userId, input)),
  PATCH: ({ runtime, userId, input }) => switchMail(runtime, userId, input.byMail),
});
