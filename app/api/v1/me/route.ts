import { mapResult, ok } from '@/lib/protocol/refusal';
import { deleteAccount } from '@/lib/server/features/accounts/closing';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/me', {
  GET: async ({ runtime, userId }) => ok({ user: await runtime.users.get(userId) }),
  PATCH: async ({ runtime, userId, input }) => {
    const renamed = await runtime.limits.within('renames', userId, () =>
      runtime.users.rename(userId, input.name),
    );
    if (renamed.ok) await runtime.rooms.refreshPlayer(userId);
    return mapResult(renamed, (user) => ({ user }));
  },
  DELETE: ({ runtime, userId, input }) => deleteAccount(runtime, userId, input.password),
});
