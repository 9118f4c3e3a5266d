/** The requests of a tournament's directors, and the log of what they have done. */
import { z } from 'zod';
import { fault } from '../games/fault';
import { FORMAT_NAMES } from '../tournament/formats';
import { MOST_GAMES_PER_PAIR } from '../tournament/round-robin';
import { WINNERS } from '../tournament/scoring';
import { MOST_ROUNDS } from '../tournament/swiss';
import { nameOfAtMost, nameSchema } from './name';
import { nextSchema, pairOf, timeSchema, userSchema } from './resources';
import { gameNameSchema } from './settings';
import { textOfAtMost } from './text';
import {
  MAX_DESCRIPTION_LENGTH,
  MAX_TITLE_LENGTH,
  MOST_ARENA_MINUTES,
  MOST_DAYS_AHEAD,
  TERMS,
} from './tournament-terms';
import { visibilitySchema } from './tournaments';
import { ADMISSIONS } from './user';

const MOST_REST_SECONDS = 7 * 24 * 60 * 60;
const MOST_SCORE = 10_000;

/** How the fields go together, and the game's own, are checked once the terms are whole. */
export const tournamentChangeSchema = z
  .strictObject({
    name: nameOfAtMost(MAX_TITLE_LENGTH),
    description: textOfAtMost(MAX_DESCRIPTION_LENGTH),
    format: z.enum(FORMAT_NAMES),
    admits: z.enum(ADMISSIONS).describe('By default, the creator’s own kind.'),
    visibility: visibilitySchema,
    guests: z.boolean().describe('Whether a private tournament admits guests.'),
    game: gameNameSchema,
    options: z.unknown(),
    clock: z.looseObject({ onTimeout: z.literal('lose').optional() }),
    rated: z.boolean(),
    startsAt: z.iso.datetime({ offset: true, error: fault('dateAndZone') }).describe('Up to 90 days ahead.'),
    startsInMinutes: z
      .int()
      .min(0)
      .max(MOST_DAYS_AHEAD * 24 * 60)
      .describe('In place of `startsAt`: 5 by default.'),
    weekly: z
      .strictObject({ timeZone: z.string().trim().max(64).describe('Such as `Europe/Paris`.') })
      .nullable()
      .describe('Holds it again each week, at the same hour in that zone.'),
    minutes: z.int().min(1).max(MOST_ARENA_MINUTES).describe('How long an arena lasts: 30 by default.'),
    rounds: z.int().min(1).max(MOST_ROUNDS).describe('Of a Swiss: 7 by default.'),
    restSeconds: z
      .int()
      .min(0)
      .max(MOST_REST_SECONDS)
      .describe('Between the rounds of a Swiss: 30 by default.'),
    gamesPerPair: z.int().min(1).max(MOST_GAMES_PER_PAIR).describe('In a round robin: 1 by default.'),
  })
  .partial();

export const newTournamentSchema = tournamentChangeSchema.required({ name: true, format: true, game: true });

export const correctionSchema = z.strictObject({
  outcome: z.enum(WINNERS),
  score: pairOf(z.int().min(0).max(MOST_SCORE))
    .nullable()
    .default(null)
    .describe('By seat. Without it, the game counts as one that was not played out.'),
});

export const appointmentSchema = z.strictObject({ name: nameSchema });
export const invitationKeySchema = z.strictObject({ key: z.string().describe('The last part of its link.') });

const decisionSchema = z.object({ outcome: z.enum(WINNERS), score: pairOf(z.int()).nullable() });

const actFactsSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.enum(['start', 'pause', 'resume', 'end', 'cancel', 'remove', 'readmit', 'appoint', 'dismiss']),
  }),
  z.object({ kind: z.literal('too-few').describe('The site has cancelled it, for want of players.') }),
  z.object({ kind: z.literal('edit'), terms: z.array(z.enum(TERMS)) }),
  z.object({ kind: z.literal('correct'), resultId: z.int(), before: decisionSchema, after: decisionSchema }),
]);

const tournamentActSchema = actFactsSchema.and(
  z.object({
    id: z.int(),
    at: timeSchema,
    director: userSchema.nullable().describe('Null for a moderator or the site.'),
    players: z.array(userSchema).describe('Whom it is about. Those of a result are by seat.'),
  }),
);

export const logPageSchema = z.object({
  acts: z.array(tournamentActSchema).describe('Newest first.'),
  next: nextSchema,
});

export type NewTournament = z.infer<typeof newTournamentSchema>;
export type TournamentChange = z.infer<typeof tournamentChangeSchema>;
export type ActFacts = z.infer<typeof actFactsSchema>;
export type TournamentAct = z.infer<typeof tournamentActSchema>;
export type LogPage = z.infer<typeof logPageSchema>;
