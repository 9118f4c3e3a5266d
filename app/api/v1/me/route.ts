import { passwordProofSchema } from '@/lib/protocol/accounts';
import { mapResult, ok } from '@/lib/protocol/refusal';
import { userReply } from '@/lib/protocol/replies';
import { emptySchema, renameSchema } from '@/lib/protocol/requests';
import { deleteAccount } from '@/lib/server/features/accounts/closing';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: userRoute(
    { summary: 'Who the caller is.', input: emptySchema, reply: userReply },
    async ({ runtime, userId }) => ok({ user: await runtime.users.get(userId) }),
  ),
  PATCH: userRoute(
    { summary: 'Change your name.', input: renameSchema, reply: userReply },
    async ({ runtime, userId, input }) => {
      const renamed = await runtime.limits.within('renames', userId, () =>
        runtime.users.rename(userId, input.name),
      );
      if (renamed.ok) await runtime.rooms.refreshPlayer(userId);
      return mapResult(renamed, (user) => ({ user }));
    },
  ),
  DELETE: userRoute(
    {
      summary: 'Delete your account. Live games are surrendered; shared ones stay, anonymised.',
      input: passwordProofSchema,
      status: 204,
    },
    ({ runtime, userId, input }) => deleteAccount(runtime, userId, input.password),
  ),
});
