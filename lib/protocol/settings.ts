import { z } from 'zod';
import { AI_LEVELS } from '../games/ai';
import { fault } from '../games/fault';
import { GAME_NAMES, games } from '../games/registry';
import { dailyClock, perMoveClock, TIMEOUT_RULES, type ClockSettings } from '../match/state';
import { FIRST_RULES } from '../room/first';
import { whyNeverRated } from '../room/rated';
import { MAX_CLOCK_SECONDS, MAX_DAYS_PER_MOVE, MAX_INCREMENT_SECONDS, MAX_SECONDS_PER_MOVE } from './limits';
import { parsePart } from './parse';
import { ladderOf, wholeLevel } from '../games/ladder';
import { atLevel } from '../room/at-level';

export const gameNameSchema = z.enum(GAME_NAMES);

const visibilitySchema = z.enum(['public', 'unlisted']);

export const timedClockSchema = z.strictObject({
  initialSeconds: z.int().min(1).max(MAX_CLOCK_SECONDS),
  incrementSeconds: z.int().min(0).max(MAX_INCREMENT_SECONDS).default(0),
  onTimeout: z.enum(TIMEOUT_RULES).optional(),
});

/** It ignores the fields that it derives, so that a room's own clock can be sent back. */
export const dailyClockSchema = z
  .object({ daysPerMove: z.int().min(1).max(MAX_DAYS_PER_MOVE) })
  .transform(({ daysPerMove }) => dailyClock(daysPerMove));

/** Like the one above, it ignores the fields that it derives. */
export const perMoveClockSchema = z
  .object({
    secondsPerMove: z.int().min(1).max(MAX_SECONDS_PER_MOVE),
    daysPerMove: z.never(fault('twoClocks')).optional(),
  })
  .transform(({ secondsPerMove }) => perMoveClock(secondsPerMove));

/** Not a union, whose error would not say which field is wrong. */
const clockSchema = z.looseObject({}).transform((input, context) => {
  if ('secondsPerMove' in input) return parsePart(context, perMoveClockSchema, input) ?? null;
  if ('daysPerMove' in input) return parsePart(context, dailyClockSchema, input) ?? null;
  return parsePart(context, timedClockSchema, input) ?? null;
});

/** The game checks them, once it is known. */
const uncheckedOptions: z.ZodType<object, object> = z.looseObject({});

export const settingsFields = z.strictObject({
  game: gameNameSchema,
  options: uncheckedOptions.default({}),
  clock: clockSchema.nullable().default(null),
  first: z.enum(FIRST_RULES).default('random'),
  ai: z
    .literal(AI_LEVELS)
    .nullable()
    .transform((level) => level ?? undefined)
    .optional(),
  level: z
    .number()
    .optional()
    .describe('In place of `ai`: any level of the game’s ladder, also one between two whole levels.'),
  rated: z.boolean().default(true),
  visibility: visibilitySchema.default('public'),
});

/** A room's settings, with every default filled in, the game's own included. */
export const settingsSchema = settingsFields.transform((input, context) => {
  const game = games[input.game];
  const options = parsePart(context, game.options, input.options, 'options');

  const onTimeout = input.clock?.onTimeout ?? (game.passing ? 'pass' : 'lose');
  if (onTimeout === 'pass' && !game.passing) {
    context.addIssue({
      code: 'custom',
      path: ['clock', 'onTimeout'],
      message: fault('nobodyPasses'),
      params: { game: input.game },
    });
  }

  const { ai, level } = input;
  if (level !== undefined) {
    const ladder = ladderOf(input.game);
    const issue = { code: 'custom', path: ['level'] } satisfies Partial<z.core.$ZodIssueCustom>;
    if (!ladder.includes(level))
      context.addIssue({ ...issue, message: fault('noSuchLevel'), params: { levels: ladder.join(', ') } });
    else if (ai !== undefined && ai !== wholeLevel(level))
      context.addIssue({ ...issue, message: fault('twoLevels') });
  }

  const clock: ClockSettings | null = input.clock && { ...input.clock, onTimeout };
  const settings = { ...input, ...(level !== undefined && atLevel(level)), options: options ?? {}, clock };
  return { ...settings, rated: input.rated && whyNeverRated(settings) === null };
});

/** An object whose fields are its game's own. */
export const perGameSchema: z.ZodType<object> = z
  .looseObject({})
  .describe('As /docs/games gives it for the game.');

/** What comes out of `settingsSchema`, and so what replies show. */
export const wholeSettingsSchema = z.object({
  game: gameNameSchema,
  options: perGameSchema,
  clock: z
    .object({
      initialSeconds: z.int(),
      incrementSeconds: z.int(),
      onTimeout: z.enum(TIMEOUT_RULES),
      daysPerMove: z.int().optional(),
      secondsPerMove: z.int().optional(),
    })
    .nullable(),
  first: z.enum(FIRST_RULES),
  ai: z.literal(AI_LEVELS).optional(),
  level: z
    .number()
    .optional()
    .describe('The built-in opponent’s level, if it lies between `ai` and the next.'),
  rated: z.boolean(),
  visibility: visibilitySchema,
  classic: z.literal(true).optional().describe('Played through a classic API, whose players are only names.'),
  tournamentId: z.string().optional().describe('The tournament that made the room, for one match.'),
});

export type Settings = z.infer<typeof wholeSettingsSchema>;
