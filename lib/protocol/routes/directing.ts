import { z } from 'zod';
import { appointmentSchema, correctionSchema, logPageSchema } from '../organising';
import { numberedQuerySchema } from '../requests';
import { userSchema } from '../resources';
import type { Routes } from '../route-spec';

const usersReply = z.object({ users: z.array(userSchema) });

export const DIRECTING_ROUTES = {
  '/tournaments/{id}/directors': {
    GET: { summary: 'A tournament’s co-directors.', public: true, reply: usersReply },
    POST: {
      summary: 'Name a co-director, who can do all that you can.',
      input: appointmentSchema,
      status: 204,
    },
  },
  '/tournaments/{id}/directors/{userId}': {
    DELETE: { summary: 'Dismiss a co-director, or step down.', status: 204 },
  },
  '/tournaments/{id}/end': {
    POST: { summary: 'End a tournament now. Games in play no longer count for it.', status: 204 },
  },
  '/tournaments/{id}/log': {
    GET: {
      summary: 'A page of what a tournament’s directors have done.',
      public: true,
      input: numberedQuerySchema,
      reply: logPageSchema,
    },
  },
  '/tournaments/{id}/pause': {
    PUT: { summary: 'Let no game of a tournament start. Those in play go on.', status: 204 },
    DELETE: { summary: 'Resume a paused tournament.', status: 204 },
  },
  '/tournaments/{id}/removed': {
    GET: { summary: 'Whom a tournament’s directors have removed.', public: true, reply: usersReply },
  },
  '/tournaments/{id}/removed/{userId}': {
    PUT: {
      summary: 'Keep an entrant, or anyone who wrote in the chat, out of a tournament and its chat.',
      status: 204,
    },
    DELETE: { summary: 'Let someone who was removed join again.', status: 204 },
  },
  '/tournaments/{id}/results/{resultId}': {
    PATCH: {
      summary: 'Correct a result. The standings follow, and ratings do not.',
      input: correctionSchema,
      status: 204,
    },
  },
  '/tournaments/{id}/start': { POST: { summary: 'Start a tournament before its time.', status: 204 } },
} satisfies Routes;
