import { z } from 'zod';
import { cellSchema } from '../games/cell-schema';
import { nameSchema } from './name';
import { ROOM_STATUSES } from './resources';

/** For a request that takes no fields. */
export const emptySchema = z.object({});

export const guestSchema = z.strictObject({ name: nameSchema.optional() });
export const renameSchema = z.strictObject({ name: nameSchema });
export const shotSchema = z.strictObject({ cell: cellSchema });
export const joinSchema = z.strictObject({ as: z.enum(['player', 'spectator']).default('player') });
export const readySchema = z.strictObject({ ready: z.boolean().default(true) });

/** The action itself is checked by its game, once the match is known. */
export const actSchema = z.strictObject({
  action: z.unknown().nonoptional('Expected the move as an object with a "type"'),
  n: z.int().min(0).optional(),
});

const wholeNumber = z.string().trim().pipe(z.coerce.number<string>().int().max(Number.MAX_SAFE_INTEGER));

export const matchQuerySchema = z.object({ after: wholeNumber.optional() });
export const ratingsQuerySchema = z.object({
  cursor: wholeNumber
    .pipe(
      z
        .number()
        .min(0)
        .max(2 ** 31 - 1),
    )
    .optional(),
});
export const roomsQuerySchema = z.object({
  cursor: z
    .string()
    .regex(/^\d{1,13}-\w{1,32}$/, 'Expected the `next` of an earlier page')
    .optional(),
});
export const lobbyQuerySchema = roomsQuerySchema.extend({ status: z.enum(ROOM_STATUSES).default('open') });

export const channelAuthSchema = z.object({
  socket_id: z.string().regex(/^\d+\.\d+$/, 'Expected the id that the socket was given, such as "123.456"'),
  channel_name: z.string(),
});

export const refSchema = z.union([z.string().max(200), z.number()]).optional();

export const commandSchema = z.discriminatedUnion('command', [
  actSchema.extend({ ref: refSchema, command: z.literal('act'), matchId: z.string() }),
  readySchema.extend({ ref: refSchema, command: z.literal('ready'), roomId: z.string() }),
  z.strictObject({ ref: refSchema, command: z.literal('surrender'), matchId: z.string() }),
]);

export type ActRequest = z.infer<typeof actSchema>;
export type Command = z.infer<typeof commandSchema>;
export type LobbyQuery = z.infer<typeof lobbyQuerySchema>;
