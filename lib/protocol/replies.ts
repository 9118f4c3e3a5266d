/** The envelopes that several routes answer with. */
import { z } from 'zod';
import { accountSchema } from './accounts';
import { matchSchema, roomSchema, userSchema } from './resources';
import { ticketSchema } from './social';

export const userReply = z.object({ user: userSchema });
export const accountReply = z.object({ account: accountSchema });
export const roomReply = z.object({ room: roomSchema });
export const matchReply = z.object({ match: matchSchema });
export const ticketReply = z.object({ ticket: ticketSchema.nullable() });
