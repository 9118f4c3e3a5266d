import { ok } from '@/lib/protocol/refusal';
import { challenge, openChallenges } from '@/lib/server/features/matchmaking/challenges';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/challenges', {
  GET: async ({ runtime, userId }) => ok({ challenges: await openChallenges(runtime, userId) }),
  POST: ({ runtime, userId, input: { name, ...settings } }) =>
    runtime.limits.within('challenges', userId, () => challenge(runtime, userId, name, settings)),
});
