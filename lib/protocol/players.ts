/** Profiles, past matches and leaderboards. */
import { z } from 'zod';
import { fault } from '../games/fault';
import { GAME_NAMES } from '../games/registry';
import { wordSchema } from '../games/word-schema';
import { climbSchema } from './ladder';
import { pageQuerySchema } from './requests';
import {
  eloChangeSchema,
  eloChangesSchema,
  nextSchema,
  pairOf,
  resultSchema,
  timeSchema,
  unratedSchema,
  userSchema,
} from './resources';
import { gameNameSchema, wholeSettingsSchema } from './settings';
import { REGISTERED_KINDS } from './user';

const rivalsNeeded = z.int().describe('How many more registered opponents a place on the leaderboard takes.');

export const profileSchema = userSchema
  .extend({
    joinedAt: timeSchema,
    isOnline: z.boolean(),
    isBanned: z.boolean(),
    owner: userSchema.nullable().describe('The member who made this bot, if one did.'),
    records: z.array(
      z.object({
        game: gameNameSchema,
        elo: z.int(),
        games: z.int().describe('Rated matches. The wins, losses and ties count unrated ones too.'),
        wins: z.int(),
        losses: z.int(),
        ties: z.int(),
        rivalsNeeded,
        computer: climbSchema
          .optional()
          .describe('Once they have played the built-in opponent. The counts above include these.'),
      }),
    ),
  })
  .meta({ id: 'Profile' });

const adjustmentSchema = eloChangeSchema.extend({
  reason: z
    .enum(['registration', 'refund'])
    .describe(
      '`registration` takes back what a guest won beyond 50 points. `refund` gives back what was lost to a cheat.',
    ),
  games: z.int().describe('The rated matches before it.'),
});

export const ratingsSchema = z.object({
  elo: z.int(),
  games: z.int(),
  changes: z.array(eloChangeSchema.extend({ matchId: z.string() })).describe('Of matches, newest first.'),
  adjustments: z
    .array(adjustmentSchema)
    .describe('The changes among those that belong to no match, newest first.'),
  next: nextSchema,
});

export const ratingChartSchema = z.object({
  points: z
    .array(z.object({ games: z.int(), elo: z.int() }))
    .describe('The rating after so many rated matches.'),
  adjustments: z.array(adjustmentSchema).describe('All the changes that belong to no match, oldest first.'),
});

export const pastMatchSchema = z.object({
  id: z.string(),
  game: gameNameSchema,
  settings: wholeSettingsSchema,
  players: pairOf(userSchema),
  result: resultSchema,
  unrated: unratedSchema,
  ratings: eloChangesSchema,
  endedAt: timeSchema,
});

export const opponentField = z
  .string()
  .optional()
  .describe('Only the matches against the player of this name.');

export const pastMatchQuerySchema = pageQuerySchema.extend({
  game: wordSchema(GAME_NAMES).optional(),
  opponent: opponentField,
});

const scoredMatchSchema = pastMatchSchema.extend({
  score: pairOf(z.int())
    .nullable()
    .describe('By seat, as play stopped: discs, ships sunk or rounds won. Null if the log cannot be read.'),
});

export const pastMatchPageSchema = z.object({ matches: z.array(scoredMatchSchema), next: nextSchema });

export const headToHeadSchema = z.object({
  players: pairOf(userSchema),
  records: z
    .array(
      z.object({
        game: gameNameSchema,
        wins: z.int(),
        losses: z.int(),
        ties: z.int(),
        elo: z.int().nullable().describe('The difference that these results show. Null with none.'),
        margin: z
          .int()
          .nullable()
          .describe('The true difference is within this of `elo` about 95 times in 100.'),
      }),
    )
    .describe('From the first player’s side, of rated and unrated matches alike.'),
});

export const LEADERBOARD_ORDERS = ['elo', 'wins'] as const;

export const leaderboardQuerySchema = z.object({
  by: z.enum(LEADERBOARD_ORDERS).default('elo'),
  kind: z.enum(REGISTERED_KINDS).default('member'),
  cursor: z
    .string()
    .regex(/^\d{1,9}_\d{1,9}_-?\d{1,9}_[0-9A-Za-z]{16}$/, fault('cursor'))
    .optional(),
});

export const leaderboardSchema = z.object({
  entries: z.array(
    z.object({
      rank: z.int().describe('Players who are level share one.'),
      player: userSchema,
      elo: z.int(),
      games: z.int().describe('Rated matches against registered players.'),
      wins: z.int().describe('The wins among those.'),
    }),
  ),
  next: nextSchema,
  you: z
    .object({ rank: z.int().nullable(), isRegistered: z.boolean(), rivalsNeeded })
    .nullable()
    .describe('Where the caller stands among its own kind.'),
});

export type Adjustment = z.infer<typeof adjustmentSchema>;
export type AdjustmentReason = Adjustment['reason'];
export type Profile = z.infer<typeof profileSchema>;
export type Ratings = z.infer<typeof ratingsSchema>;
export type RatingChart = z.infer<typeof ratingChartSchema>;
export type HeadToHead = z.infer<typeof headToHeadSchema>;
export type PastMatch = z.infer<typeof pastMatchSchema>;
export type ScoredMatch = z.infer<typeof scoredMatchSchema>;
export type PastMatchQuery = z.infer<typeof pastMatchQuerySchema>;
export type PastMatchPage = z.infer<typeof pastMatchPageSchema>;
export type LeaderboardQuery = z.infer<typeof leaderboardQuerySchema>;
export type Leaderboard = z.infer<typeof leaderboardSchema>;
