import { emailChangeSchema } from '@/lib/protocol/accounts';
import { accountReply } from '@/lib/protocol/replies';
import { changeEmail } from '@/lib/server/features/accounts/email';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  PUT: userRoute(
    {
      summary: 'Set or remove your address. A new one is mailed a link to confirm it.',
      input: emailChangeSchema,
      reply: accountReply,
    },
    ({ runtime, userId, input }) =>
      runtime.limits.within('addresses', userId, () => changeEmail(runtime, userId, input)),
  ),
});
