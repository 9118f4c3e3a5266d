import { z } from 'zod';
import { chatQuerySchema, chatSchema } from '../requests';
import type { Routes } from '../route-spec';
import { chatMessageSchema, chatPageSchema } from '../social';

const READ = {
  summary: 'The last 50 messages that you may read.',
  input: chatQuerySchema,
  reply: chatPageSchema,
};
const SAY = { input: chatSchema, status: 201, reply: z.object({ message: chatMessageSchema }) } as const;

export const CHAT_ROUTES = {
  '/rooms/{id}/chat': { GET: READ, POST: { summary: 'Say something in a room.', ...SAY } },
  '/tournaments/{id}/chat': {
    GET: READ,
    POST: { summary: 'Say something to a tournament’s entrants and directors, as one of them.', ...SAY },
  },
} satisfies Routes;
