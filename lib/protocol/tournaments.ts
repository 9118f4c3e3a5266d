import { z } from 'zod';
import { fault } from '../games/fault';
import { FORMAT_NAMES, FORMATS } from '../tournament/formats';
import { MOST_GAMES_PER_PAIR } from '../tournament/round-robin';
import { MOST_ROUNDS } from '../tournament/swiss';
import { nameSchema } from './name';
import { pageQuerySchema } from './requests';
import { nextSchema, timeSchema, userSchema } from './resources';
import { gameNameSchema, timedClockSchema, wholeSettingsSchema } from './settings';
import { cellSchema, pairingSchema, resultPageSchema, standingSchema } from './standings';
import { ADMISSIONS } from './user';

const STATUSES = ['scheduled', 'running', 'finished', 'cancelled'] as const;
const MOST_CLOCK_SECONDS = 60 * 60;
const MOST_ARENA_MINUTES = 6 * 60;
const MOST_REST_SECONDS = 7 * 24 * 60 * 60;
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
    rounds: z.int().min(1).max(MOST_ROUNDS).optional().describe('Of a Swiss: 7 by default.'),
    restSeconds: z
      .int()
      .min(0)
      .max(MOST_REST_SECONDS)
      .optional()
      .describe('Between the rounds of a Swiss: 30 by default.'),
    gamesPerPair: z
      .int()
      .min(1)
      .max(MOST_GAMES_PER_PAIR)
      .optional()
      .describe('In a round robin: 1 by default.'),
  })
  .refine(({ format, minutes }) => FORMATS[format].isTimed || minutes === undefined, {
    path: ['minutes'],
    error: fault('onlyForArena'),
  })
  .refine(({ format, rounds }) => FORMATS[format].hasRounds || rounds === undefined, {
    path: ['rounds'],
    error: fault('onlyForSwiss'),
  })
  .refine(({ format, restSeconds }) => FORMATS[format].hasRounds || restSeconds === undefined, {
    path: ['restSeconds'],
    error: fault('onlyForSwiss'),
  })
  .refine(({ format, gamesPerPair }) => FORMATS[format].hasSeries || gamesPerPair === undefined, {
    path: ['gamesPerPair'],
    error: fault('onlyForRoundRobin'),
  })
  .refine(({ format, startsInMinutes }) => FORMATS[format].leastEntrants === 0 || startsInMinutes > 0, {
    path: ['startsInMinutes'],
    error: fault('timeToJoin'),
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
    rounds: z.int().nullable().describe('How many a Swiss is to have. It ends sooner if no pairing is left.'),
    restSeconds: z.int().nullable().describe('Between the rounds of a Swiss.'),
    gamesPerPair: z.int().nullable().describe('In a round robin.'),
    round: z.int().describe('The last round of a Swiss that has been paired, and else 0.'),
    nextRoundAt: timeSchema.nullable().describe('When the rest between two rounds ends.'),
    paused: z.boolean().describe('While it is, no game starts.'),
    entrants: z.int(),
  })
  .meta({ id: 'Tournament' });

export const tournamentReply = z.object({ tournament: tournamentSchema });
export const tournamentPageSchema = z.object({ tournaments: z.array(tournamentSchema), next: nextSchema });

export const boardSchema = tournamentReply.extend({
  standings: z.array(standingSchema),
  crosstable: z
    .array(z.array(cellSchema.nullable()))
    .describe(
      'What each row has scored against each column, in the order of `standings`: all of a round robin, and else the first 32.',
    ),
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

export type TournamentBoard = z.infer<typeof boardSchema>;
export type EntryReply = z.infer<typeof entryReply>;
