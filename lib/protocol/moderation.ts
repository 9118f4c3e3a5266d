/** What moderators see of players, and do to them. Browsers import only the types. */
import { z } from 'zod';
import { fault } from '../games/fault';
import { actSchema } from './acts';
import { MAX_SILENCE_MINUTES } from './limits';
import { nameSchema } from './name';
import { reportSchema } from './reports';
import { pageQuerySchema, writtenSchema } from './requests';
import { nextSchema, timeSchema, userSchema } from './resources';
import { gameNameSchema } from './settings';

const reasonSchema = writtenSchema.describe('The player sees it.');

export const pardonSchema = z.strictObject({ reason: reasonSchema.optional() });

/** The operator need give no reason. */
export const banTermsSchema = pardonSchema.extend({
  cheating: z
    .boolean()
    .optional()
    .describe('Marks the player in standings. A `refund`, or the `reason` `cheating`, implies it.'),
  refund: z.boolean().optional().describe('Gives back what others lost to the player, once for each match.'),
});

export const banSchema = banTermsSchema
  .required({ reason: true })
  .refine(({ cheating, refund }) => !(refund && cheating === false), {
    error: fault('refundWithoutCheating'),
    path: ['refund'],
  });

export const refundedSchema = z
  .object({ players: z.int(), points: z.int() })
  .describe('What this request gave back.');

export const silenceSchema = z.strictObject({
  minutes: z.int().min(1).max(MAX_SILENCE_MINUTES),
  reason: reasonSchema,
});
export const renamingSchema = pardonSchema.extend({ name: nameSchema });
export const resetLinkSchema = z.object({ link: z.string(), expiresAt: timeSchema });

const playerFileSchema = userSchema.extend({
  joinedAt: timeSchema.describe('When they registered, or became a guest.'),
  isModerator: z.boolean(),
  hasAccount: z.boolean().describe('False for a guest, and for a bot that a member has made.'),
  hasConfirmedAddress: z.boolean(),
  ban: z.object({ at: timeSchema, reason: z.string().nullable(), cheating: z.boolean() }).nullable(),
  silence: z.object({ until: timeSchema, reason: z.string().nullable() }).nullable(),
  cameAfter: z.array(userSchema).describe('Banned players on whose browser this one signed in next.'),
});

export const signUpQuerySchema = pageQuerySchema.extend({
  name: z.string().optional().describe('Gives the player or guest of this name instead.'),
});
export const signUpPageSchema = z.object({ players: z.array(playerFileSchema), next: nextSchema });

export const playerHistorySchema = z.object({
  player: playerFileSchema,
  isOwn: z.boolean().describe('It is you or a bot of yours, so the reports are left out.'),
  reports: z.array(reportSchema).describe('The newest about them.'),
  acts: z.array(actSchema).describe('The newest on them.'),
  reportsMade: z.object({ all: z.int(), dismissed: z.int() }),
});

export const ratingSourcesSchema = z.object({
  game: gameNameSchema,
  elo: z.int(),
  games: z.int().describe('The rated matches that are counted: the newest thousand at most.'),
  opponents: z.int(),
  gained: z
    .int()
    .describe('The points won on balance from each opponent, over those against whom that is positive.'),
  top: z
    .array(z.object({ opponent: userSchema, games: z.int(), wins: z.int(), points: z.int() }))
    .describe('The five who gave most.'),
});

export type Ban = z.infer<typeof banTermsSchema>;
export type Refunded = z.infer<typeof refundedSchema>;
export type Silence = z.infer<typeof silenceSchema>;
export type Renaming = z.infer<typeof renamingSchema>;
export type PlayerFile = z.infer<typeof playerFileSchema>;
export type SignUpQuery = z.infer<typeof signUpQuerySchema>;
export type SignUpPage = z.infer<typeof signUpPageSchema>;
export type PlayerHistory = z.infer<typeof playerHistorySchema>;
export type RatingSources = z.infer<typeof ratingSourcesSchema>;
