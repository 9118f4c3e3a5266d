import { z } from 'zod';
import { pastMatchSchema } from './players';
import { matchSchema, userSchema } from './resources';
import { openChallengeSchema } from './social';

export const HEARTBEAT_MS = 5000;

const seated = z.object({ roomId: z.string(), match: matchSchema });

/** One line of an account's stream. */
export const streamEventSchema = z.discriminatedUnion('type', [
  z
    .object({
      type: z.literal('state'),
      user: userSchema,
      playing: z.array(seated),
      finished: z.array(pastMatchSchema).describe('The newest 30.'),
    })
    .describe(
      'The first line. A `challenge`, a `turn` or a `takeback` follows for each one that is waiting.',
    ),
  z.object({ type: z.literal('challenge'), challenge: openChallengeSchema }),
  z.object({ type: z.literal('challenge-closed'), challengeId: z.string() }),
  seated.extend({ type: z.enum(['started', 'turn', 'takeback', 'ended']) }),
  z.object({ type: z.literal('heartbeat') }),
]);

export type StreamEvent = z.infer<typeof streamEventSchema>;
