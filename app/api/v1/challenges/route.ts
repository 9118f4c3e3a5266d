import { ok } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/challenges', {
  GET: async ({ runtime, userId }) => ok({ challenges: await runtime.matchmaking.challenges.list(userId) }),
  POST: ({ runtime, userId, input: { name, ...settings } }) =>
    runtime.limits.within('challenges', userId, () =>
      runtime.matchmaking.challenges.make(userId, name, settings),
    ),
});
