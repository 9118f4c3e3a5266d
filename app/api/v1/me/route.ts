import { ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/me', {
  GET: async ({ runtime, userId }) => ok({ user: await runtime.users.get(userId) }),
  PATCH: ({ runtime, userId, input }) =>
    runtime.limits.within('renames', userId, () => runtime.accounts.rename(userId, input.name)),
  DELETE: ({ runtime, userId, input }) => runtime.accounts.closing.delete(userId, input.password),
});
