import { passwordChangeSchema } from '@/lib/protocol/accounts';
import { changePassword } from '@/lib/server/features/accounts/passwords';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  PUT: userRoute(
    {
      summary: 'Change your password. Every other session and token ends.',
      input: passwordChangeSchema,
      status: 204,
    },
    ({ runtime, session, input }) => changePassword(runtime, session, input),
  ),
});
