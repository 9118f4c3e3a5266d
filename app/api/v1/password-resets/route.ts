import { resetRequestSchema, resetSchema } from '@/lib/protocol/accounts';
import { userReply } from '@/lib/protocol/replies';
import { requestReset, resetPassword } from '@/lib/server/features/accounts/passwords';
import { addressOf } from '@/lib/server/api/http/forwarded';
import { resource } from '@/lib/server/api/rest/resource';
import { publicRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  POST: publicRoute(
    {
      summary: 'Mail a reset link, if the account has a confirmed address.',
      input: resetRequestSchema,
      status: 204,
    },
    ({ runtime, request, input }) =>
      runtime.limits.within('signIns', addressOf(request.headers), () => requestReset(runtime, input.name)),
  ),
  PUT: publicRoute(
    {
      summary: 'Set a password with the token from a reset link. Every session ends.',
      input: resetSchema,
      reply: userReply,
    },
    ({ runtime, input }) => resetPassword(runtime, input),
  ),
});
