import { z } from 'zod';

import { FORMAT_NAMES } from '../tournament/formats';

import { pageQuerySchema } from './requests';
import { nextSchema, timeSchema, userSchema } from './resources';
import { wholeSettingsSchema } from './settings';
import { cellSchema, pairingSchema, resultPageSchema, standingSchema } from './standings';
import { ADMISSIONS } from './user';

const STATUSES = ['scheduled', 'running', 'finished', 'cancelled'] as const;

export const visibilitySchema = z
  .enum(['public', 'private'])
  .describe('A private one is seen only by those who have opened its link.');

export const tournamentQuerySchema = pageQuerySchema.extend({
  status: z.enum(STATUSES).optional().describe('By default, those that are scheduled or running.'),
  order: z
    .enum(['latest', 'earliest'])
    .optional()
    .describe('Which start comes first: by default the latest.'),
});

const tournamentSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    description: z.string(),
    format: z.enum(FORMAT_NAMES),
    admits: z.enum(ADMISSIONS),
    visibility: visibilitySchema,
    guests: z.boolean().describe('Whether guests may join.'),
    settings: wholeSettingsSchema,
    status: z.enum(STATUSES),
    creator: userSchema,
    startsAt: timeSchema,
    weekly: z.object({ timeZone: z.string() }).nullable(),
    nextId: z.string().nullable().describe('Next week’s, which is made when this one starts.'),
    acts: z.int().describe('How many entries its log has.'),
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

export const roleSchema = entryReply.extend({
  isWithdrawn: z.boolean(),
  joinRefusal: z.string().nullable().describe('The code with which joining would be refused.'),
  mayChat: z.boolean(),
  mayDirect: z.boolean(),
  link: z.string().describe('The path to pass on. That of a private tournament holds its key.'),
});

export const highlightsSchema = z.object({
  running: z.array(tournamentSchema),
  coming: z.array(tournamentSchema).describe('Soonest first.'),
});

export type Role = z.infer<typeof roleSchema>;
export type Highlights = z.infer<typeof highlightsSchema>;
export type TournamentQuery = z.infer<typeof tournamentQuerySchema>;
export type Tournament = z.infer<typeof tournamentSchema>;
export type TournamentPage = z.infer<typeof tournamentPageSchema>;

export type TournamentBoard = z.infer<typeof boardSchema>;
export type EntryReply = z.infer<typeof entryReply>;
