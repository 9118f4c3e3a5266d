/** Rooms and matches as clients get them. Browsers import only the types. */
import { z } from 'zod';
import { SEATS, type Pair } from '../games/seat';
import type { MatchEvent } from '../match/events';
import { END_REASONS, MATCH_STATUSES } from '../match/state';
import { TAKEBACK_OUTCOMES } from '../match/takeback';
import { UNRATED_REASONS } from '../match/unrated';
import { gameNameSchema, perGameSchema, wholeSettingsSchema } from './settings';
import { USER_KINDS } from './user';

export function pairOf<T extends z.ZodType>(each: T): z.ZodReadonly<z.ZodTuple<[T, T], null>> {
  return z.tuple([each, each]).readonly();
}

export const timeSchema = z.iso.datetime();
export const nextSchema = z.string().nullable().describe('The `cursor` of the next page, if there is one.');
export const seatSchema = z.literal(SEATS);

export const userSchema = z
  .object({ id: z.string(), name: z.string(), kind: z.enum(USER_KINDS) })
  .meta({ id: 'User' });

const roomPlayerSchema = userSchema.extend({
  ready: z.boolean(),
  elo: z.int().describe('In the room’s game.'),
  ai: z.literal(true).optional().describe('Marks the built-in opponent.'),
});

export const ROOM_STATUSES = ['open', 'full', 'playing'] as const;

export const roomSchema = wholeSettingsSchema
  .extend({
    id: z.string(),
    rev: z.int().describe('Rises with every change.'),
    settingsRev: z.int().describe('The `rev` at which the settings last changed.'),
    status: z
      .enum(ROOM_STATUSES)
      .describe('`open` has a free seat. `full` has two players, between matches.'),
    ownerId: z.string(),
    players: z.array(roomPlayerSchema).describe('The owner comes first.'),
    matchId: z.string().nullable().describe('The current match, else the last one.'),
  })
  .meta({ id: 'Room' });

export const roomPageSchema = z.object({ rooms: z.array(roomSchema), next: nextSchema });

export const resultSchema = z.object({ winner: seatSchema.nullable(), reason: z.enum(END_REASONS) });
export const eloChangeSchema = z.object({ before: z.int(), after: z.int() });

export const eloChangesSchema = pairOf(eloChangeSchema.nullable())
  .nullable()
  .describe('By seat, once a rated match is over. Null for a seat that was unrated.');

export const unratedSchema = pairOf(z.enum(UNRATED_REASONS).nullable()).describe(
  'By seat: why the match does not move its rating, or null where it does.',
);

/** The part of a match that steps change. */
const progressSchema = z.object({
  seq: z.int(),
  status: z.enum(MATCH_STATUSES),
  toAct: z.array(seatSchema).readonly(),
  view: perGameSchema,
  clock: z
    .object({
      leftMs: pairOf(z.number()),
      pausedMs: z
        .number()
        .describe(
          'How much longer both clocks stand still: after an outage, or while the built-in opponent’s steps are shown.',
        ),
    })
    .nullable(),
  lagging: z.array(seatSchema).describe('The seats whose connection was weak at their last action.'),
  passed: seatSchema.nullable().describe('The seat whose turn the last step passed over.'),
  outOfTime: seatSchema.nullable().describe('The seat that has run out of time, and passes from then on.'),
  takeback: seatSchema.nullable().describe('The seat that asks for a takeback.'),
  takebacks: z
    .object({
      mayAsk: z.array(seatSchema).describe('The seats that can ask for one now.'),
      answer: z
        .object({ asker: seatSchema, outcome: z.enum(TAKEBACK_OUTCOMES) })
        .nullable()
        .describe('How the last step answered a request, if it did.'),
    })
    .optional()
    .describe('Only in a match that allows takebacks.'),
  countdownMs: z.number().nullable().describe('What is left of a countdown against the player on turn.'),
  result: resultSchema.nullable(),
  ratings: eloChangesSchema,
});

export const matchSchema = progressSchema
  .extend({
    id: z.string(),
    game: gameNameSchema,
    options: perGameSchema.describe(
      'The room’s, but a random `opening` is given as the moves that were drawn.',
    ),
    settings: wholeSettingsSchema.describe('Its room’s when it started.'),
    rated: z.boolean().describe('Whether any rating is at stake.'),
    unrated: unratedSchema,
    secrets: z.boolean().describe('Whether seats see more than spectators, and so follow `match` events.'),
    players: pairOf(userSchema).describe(
      'By seat. Seat 0 moves first, unless an opening leaves seat 1 to move.',
    ),
    you: seatSchema.nullable().describe('The caller’s seat.'),
    n: z.int().nullable().describe('The `n` for the caller’s next action.'),
  })
  .meta({ id: 'Match' });

export const historyEntrySchema = z.object({
  seq: z.int(),
  at: timeSchema,
  type: z.enum([
    'start',
    'action',
    'surrender',
    'countdown',
    'timeout',
    'abandon',
    'takeback-request',
    'takeback-cancel',
    'takeback',
  ]),
  seat: seatSchema.nullable(),
  action: perGameSchema.optional(),
});

export const replaySchema = z.object({ frames: z.array(progressSchema), next: nextSchema });

export const realtimeSettingsSchema = z.object({
  key: z.string(),
  host: z.string(),
  port: z.int(),
  tls: z.boolean(),
  cluster: z.string(),
  socketCommands: z.boolean(),
  channelPrefix: z
    .string()
    .optional()
    .describe('If given, it goes before the name of every channel but your own.'),
});

export type User = z.infer<typeof userSchema>;
export type RoomPlayer = z.infer<typeof roomPlayerSchema>;
export type Room = z.infer<typeof roomSchema>;
export type RoomStatus = Room['status'];
export type RoomPage = z.infer<typeof roomPageSchema>;
export type Progress = z.infer<typeof progressSchema>;
export type Match = z.infer<typeof matchSchema>;
export type Replay = z.infer<typeof replaySchema>;
export type RealtimeSettings = z.infer<typeof realtimeSettingsSchema>;

/** One step, with the spectator's whole view, so that a client that missed a push is up to date with the next. */
export interface StepPush extends Progress {
  matchId: string;
  n: Pair<number>;
  events: MatchEvent[];
}
