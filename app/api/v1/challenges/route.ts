import { challengeSchema, emptySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';
import { challenge, listChallenges } from '@/lib/server/pairing/challenges';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: userRoute({ input: emptySchema }, ({ runtime, userId }) => listChallenges(runtime, userId)),
  POST: userRoute(
    { input: challengeSchema, status: 201 },
    ({ runtime, userId, input: { name, ...settings } }) =>
      runtime.limits.within('challenges', userId, () => challenge(runtime, userId, name, settings)),
  ),
});
