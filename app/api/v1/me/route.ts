import { mapResult, ok } from '@/lib/protocol/refusal';
import { emptySchema, renameSchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: userRoute({ input: emptySchema }, async ({ runtime, userId }) =>
    ok({ user: await runtime.users.get(userId) }),
  ),
  PATCH: userRoute({ input: renameSchema }, async ({ runtime, userId, input }) => {
    const renamed = await runtime.limits.within('renames', userId, () =>
      runtime.users.rename(userId, input.name),
    );
    if (renamed.ok) await runtime.rooms.refreshPlayer(userId);
    return mapResult(renamed, (user) => ({ user }));
  }),
});
