import { preferencesSchema, registrationSchema } from '@/lib/protocol/accounts';
import { accountReply, userReply } from '@/lib/protocol/replies';
import { emptySchema } from '@/lib/protocol/requests';
import { readAccount } from '@/lib/server/features/accounts/account';
import { switchMail } from '@/lib/server/features/accounts/email';
import { registerGuest } from '@/lib/server/features/accounts/register';
import { addressOf } from '@/lib/server/api/http/forwarded';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: userRoute(
    { summary: 'Your account’s settings.', input: emptySchema, reply: accountReply },
    ({ runtime, userId }) => readAccount(runtime.db, userId),
  ),
  PUT: userRoute(
    {
      summary: 'Register the calling guest, who keeps the session.',
      input: registrationSchema,
      reply: userReply,
    },
    ({ runtime, request, userId, input }) =>
      runtime.limits.within('guests', addressOf(request.headers), () =>
        registerGuest(runtime, userId, input),
      ),
  ),
  PATCH: userRoute(
    { summary: 'Switch notifications by mail.', input: preferencesSchema, reply: accountReply },
    ({ runtime, userId, input }) => switchMail(runtime, userId, input.byMail),
  ),
});
