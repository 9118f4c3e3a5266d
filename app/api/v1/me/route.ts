import { mapResult, ok } from '@/lib/protocol/refusal';
import { emptySchema, renameSchema } from '@/lib/protocol/requests';
import { userRoute, type Handler } from '@/lib/server/http/route';

export const GET: Handler = userRoute({ input: emptySchema }, async ({ runtime, userId }) =>
  ok({ user: await runtime.users.get(userId) }),
);

export const PATCH: Handler = userRoute({ input: renameSchema }, async ({ runtime, userId, input }) => {
  const renamed = await runtime.limits.within('renames', userId, () =>
    runtime.users.rename(userId, input.name),
  );
  if (renamed.ok) await runtime.rooms.refreshPlayer(userId);
  return mapResult(renamed, (user) => ({ user }));
});
