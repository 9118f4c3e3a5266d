import { z } from 'zod';
import { cellSchema } from '../games/cell-schema';
import { fault } from '../games/fault';
import { PACES } from '../room/pace';
import { MAX_CHAT_LENGTH } from './limits';
import { LOCALES } from './locale';
import { nameSchema, UNPRINTABLE } from './name';
import { ROOM_STATUSES } from './resources';
import { gameNameSchema } from './settings';
import { BLOCK_KINDS } from './user';

/** For a request that takes no fields. */
export const emptySchema = z.object({});

export const guestSchema = z.strictObject({ name: nameSchema.optional() });
export const renameSchema = z.strictObject({ name: nameSchema });
export const languageSchema = z.strictObject({ locale: z.enum(LOCALES) });
export const shotSchema = z.strictObject({ cell: cellSchema });
export const joinSchema = z.strictObject({ as: z.enum(['player', 'spectator']).default('player') });
export const readySchema = z.strictObject({
  ready: z.boolean().default(true),
  settingsRev: z.int().optional(),
});

export const randomRoomSchema = z.strictObject({ game: gameNameSchema.optional() });
const paceSchema = z
  .enum(PACES)
  .describe('`fast` is 5 minutes and 3 seconds a move, and `slow` is 15 and 10.');
const askSchema = z.boolean().describe('Whether to be asked before a match starts.');
export const quickPlaySchema = z.strictObject({
  game: gameNameSchema,
  pace: paceSchema.default('fast'),
  ask: askSchema.default(false),
});
export const ticketChangeSchema = z.strictObject({ pace: paceSchema.optional(), ask: askSchema.optional() });
export const removeSchema = z.strictObject({ userId: z.string() });
export const blockSchema = z.strictObject({ kind: z.enum(BLOCK_KINDS).default('block') });
export const markReadSchema = z.strictObject({
  ids: z
    .array(z.string().regex(/^[\w-]{1,40}$/))
    .max(1000)
    .optional(),
});

/** The settings are checked once they are whole. */
export const settingsChangeSchema = z.looseObject({});
export const challengeSchema = z.looseObject({
  name: nameSchema,
  ai: z.never(fault('challengeToComputer')).optional(),
  level: z.never(fault('challengeToComputer')).optional(),
});

/** What one person writes for another to read. */
export const writtenSchema = z
  .string()
  .overwrite((text) =>
    text
      .replace(/[\r\n]+/g, '\n')
      .replaceAll('\t', ' ')
      .trim(),
  )
  .min(1, fault('blankMessage'))
  .max(MAX_CHAT_LENGTH, fault('longMessage'))
  .refine((text) => !UNPRINTABLE.test(text.replaceAll('\n', '')), fault('controlInMessage'));

export const chatSchema = z.strictObject({ text: writtenSchema });

/** The action itself is checked by its game, once the match is known. */
export const actSchema = z.strictObject({
  action: z.unknown().nonoptional(fault('noAction')),
  n: z.int().min(0).optional(),
});

export const takebackSchema = z.strictObject({
  seq: z.int().min(0).optional().describe('The match’s `seq` as the caller saw it.'),
});

const wholeNumber = z.string().trim().pipe(z.coerce.number<string>().int().max(Number.MAX_SAFE_INTEGER));

export const matchQuerySchema = z.object({ after: wholeNumber.optional() });
export const rowNumber = wholeNumber.pipe(
  z
    .number()
    .min(0)
    .max(2 ** 31 - 1),
);
export const numberedQuerySchema = z.object({ cursor: rowNumber.optional() });
export const chatQuerySchema = z.object({
  before: rowNumber.optional().describe('The id of a message. Only earlier ones are given.'),
  aside: z
    .stringbool()
    .optional()
    .describe('Only what spectators said during a match, or with `false` only the rest.'),
});
export const pageQuerySchema = z.object({
  cursor: z
    .string()
    .regex(/^\d{1,13}-\w{1,32}$/, fault('cursor'))
    .optional(),
});
export const lobbyQuerySchema = pageQuerySchema.extend({ status: z.enum(ROOM_STATUSES).default('open') });

export const channelAuthSchema = z.object({
  socket_id: z.string().regex(/^\d{1,20}\.\d{1,20}$/, fault('socketId')),
  channel_name: z.string(),
});

export const refSchema = z.union([z.string().max(200), z.number()]).optional();

export const commandSchema = z.discriminatedUnion('command', [
  actSchema.extend({ ref: refSchema, command: z.literal('act'), matchId: z.string() }),
  readySchema.extend({ ref: refSchema, command: z.literal('ready'), roomId: z.string() }),
  z.strictObject({ ref: refSchema, command: z.literal('surrender'), matchId: z.string() }),
  takebackSchema.extend({ ref: refSchema, command: z.literal('takeback'), matchId: z.string() }),
  z.strictObject({ ref: refSchema, command: z.literal('cancel-takeback'), matchId: z.string() }),
]);

export type ActRequest = z.infer<typeof actSchema>;
export type TakebackRequest = z.infer<typeof takebackSchema>;
export type TicketChange = z.infer<typeof ticketChangeSchema>;
export type ChatQuery = z.infer<typeof chatQuerySchema>;
export type Command = z.infer<typeof commandSchema>;
export type LobbyQuery = z.infer<typeof lobbyQuerySchema>;
