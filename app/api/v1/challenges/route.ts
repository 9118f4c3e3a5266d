import { z } from 'zod';
import { ok } from '@/lib/protocol/refusal';
import { challengeSchema, emptySchema } from '@/lib/protocol/requests';
import { openChallengeSchema } from '@/lib/protocol/social';
import { wholeChallenge } from '@/lib/protocol/whole-requests';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';
import { challenge, openChallenges } from '@/lib/server/features/matchmaking/challenges';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: userRoute(
    {
      summary: 'The open challenges that you have made and received.',
      input: emptySchema,
      reply: z.object({ challenges: z.array(openChallengeSchema) }),
    },
    async ({ runtime, userId }) => ok({ challenges: await openChallenges(runtime, userId) }),
  ),
  POST: userRoute(
    {
      summary: 'Challenge a player by name.',
      input: challengeSchema,
      status: 201,
      reply: z.object({ challenge: openChallengeSchema }),
      whole: wholeChallenge,
    },
    ({ runtime, userId, input: { name, ...settings } }) =>
      runtime.limits.within('challenges', userId, () => challenge(runtime, userId, name, settings)),
  ),
});
