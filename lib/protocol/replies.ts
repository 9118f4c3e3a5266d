/** The envelopes that several routes answer with. */
import { z } from 'zod';
import { accountSchema } from './accounts';
import { STATUS_BY_CODE } from './refusal';
import { matchSchema, roomSchema, userSchema } from './resources';
import { ticketSchema } from './social';

export const userReply = z.object({ user: userSchema });
export const accountReply = z.object({ account: accountSchema });
export const roomReply = z.object({ room: roomSchema });
export const matchReply = z.object({ match: matchSchema });
export const ticketReply = z.object({ ticket: ticketSchema.nullable() });

export const problemSchema = z
  .object({
    status: z.int(),
    code: z.enum(Object.keys(STATUS_BY_CODE)),
    detail: z.string().describe('What to do about it.'),
    rule: z.string().optional().describe('With `illegal-action`: the game’s rule that it broke.'),
  })
  .meta({ id: 'Problem' });
