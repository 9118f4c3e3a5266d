import { z } from 'zod';
import { fault } from '../games/fault';
import { FORMAT_NAMES, FORMATS } from '../tournament/formats';
import { WINNERS } from '../tournament/scoring';
import { nameSchema } from './name';
import { pageQuerySchema } from './requests';
import { nextSchema, pairOf, timeSchema, userSchema } from './resources';
import { gameNameSchema, timedClockSchema, wholeSettingsSchema } from './settings';
import { ADMISSIONS } from './user';

const STATUSES = ['scheduled', 'running', 'finished', 'cancelled'] as const;
const MOST_CLOCK_SECONDS = 60 * 60;
const MOST_ARENA_MINUTES = 6 * 60;
const MOST_MINUTES_AHEAD = 7 * 24 * 60;

/** The game's options are checked once the game is known. */
export const newTournamentSchema = z
  .strictObject({
    name: nameSchema,
    format: z.enum(FORMAT_NAMES),
    admits: z.enum(ADMISSIONS).optional().describe('By default, the creator’s own kind.'),
    game: gameNameSchema,
    options: z.unknown().optional(),
    clock: timedClockSchema
      .omit({ onTimeout: true })
      .extend({ initialSeconds: z.int().min(1).max(MOST_CLOCK_SECONDS) })
      .default({ initialSeconds: 180, incrementSeconds: 2 })
      .describe('Running out of time loses.'),
    rated: z.boolean().default(true),
    startsInMinutes: z.int().min(0).max(MOST_MINUTES_AHEAD).default(5),
    minutes: z
      .int()
      .min(1)
      .max(MOST_ARENA_MINUTES)
      .optional()
      .describe('How long an arena lasts: 30 by default.'),
  })
  .refine(({ format, minutes }) => FORMATS[format].isTimed || minutes === undefined, {
    path: ['minutes'],
    error: fault('roundRobinLength'),
  })
  .refine(({ format, startsInMinutes }) => FORMATS[format].takesLateEntries || startsInMinutes > 0, {
    path: ['startsInMinutes'],
    error: fault('roundRobinStart'),
  });

export const tournamentQuerySchema = pageQuerySchema.extend({
  status: z.enum(STATUSES).optional().describe('By default, those that are scheduled or running.'),
});

const tournamentSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    format: z.enum(FORMAT_NAMES),
    admits: z.enum(ADMISSIONS),
    settings: wholeSettingsSchema,
    status: z.enum(STATUSES),
    creator: userSchema,
    startsAt: timeSchema,
    minutes: z.int().nullable().describe('For how long from `startsAt` an arena starts games.'),
    entrants: z.int(),
  })
  .meta({ id: 'Tournament' });

const pairingSchema = z
  .object({
    id: z.int(),
    round: z.int().nullable(),
    players: pairOf(userSchema).describe('By seat.'),
    roomId: z.string().nullable().describe('Where to watch, until it has an outcome.'),
    matchId: z.string().nullable().describe('Null for a game that was forfeited before it started.'),
    outcome: z.enum(WINNERS).nullable().describe('Who won. With `neither`, both lost.'),
    forfeit: z.boolean().describe('Whether it was decided before both had moved.'),
  })
  .meta({ id: 'Pairing' });

const standingSchema = z.object({
  rank: z.int(),
  player: userSchema,
  active: z.boolean().describe('False once they have withdrawn.'),
  points: z.int(),
  tiebreak: z.number().describe('Sonneborn–Berger in a round robin, and wins in an arena.'),
  wins: z.int(),
  ties: z.int(),
  losses: z.int(),
});

const cellSchema = z.object({
  points: z.int(),
  games: z.int(),
  matchId: z.string().nullable().describe('Where the two have played exactly one match.'),
});

export const tournamentReply = z.object({ tournament: tournamentSchema });
export const tournamentPageSchema = z.object({ tournaments: z.array(tournamentSchema), next: nextSchema });
export const resultPageSchema = z.object({ results: z.array(pairingSchema), next: nextSchema });

export const boardSchema = tournamentReply.extend({
  standings: z.array(standingSchema),
  crosstable: z
    .array(z.array(cellSchema.nullable()))
    .describe('What each row has scored against each column, for the first 32 of `standings`, in its order.'),
  playing: z.array(pairingSchema),
  latest: resultPageSchema.describe('The first page of its results.'),
});

export const entryReply = z.object({
  entry: z
    .object({
      active: z.boolean().describe('Whether more games may come.'),
      roomId: z.string().nullable().describe('The room of the caller’s game in hand.'),
    })
    .nullable(),
});

export type NewTournament = z.infer<typeof newTournamentSchema>;
export type TournamentQuery = z.infer<typeof tournamentQuerySchema>;
export type Tournament = z.infer<typeof tournamentSchema>;
export type TournamentPage = z.infer<typeof tournamentPageSchema>;
export type Pairing = z.infer<typeof pairingSchema>;
export type ResultPage = z.infer<typeof resultPageSchema>;
export type TournamentBoard = z.infer<typeof boardSchema>;
export type EntryReply = z.infer<typeof entryReply>;
