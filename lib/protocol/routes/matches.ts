import { z } from 'zod';
import { helpSchema, hintSchema } from '../ladder';
import { matchReply } from '../replies';
import { actSchema, matchQuerySchema, numberedQuerySchema, takebackSchema } from '../requests';
import { historyEntrySchema, replaySchema } from '../resources';
import type { Routes } from '../route-spec';
import { claimSchema } from '../social';
import { wholeAct } from '../whole-requests';

export const MATCH_ROUTES = {
  '/matches/{id}': {
    GET: {
      summary: 'A match as you may see it. With `after`, waits up to 25 s for a later `seq`.',
      public: true,
      input: matchQuerySchema,
      reply: matchReply,
    },
  },
  '/matches/{id}/actions': {
    POST: {
      summary: 'Act. With `n`, a retry counts once.',
      input: actSchema,
      reply: matchReply,
      whole: wholeAct,
    },
  },
  '/matches/{id}/claim': {
    GET: {
      summary: 'What you may do about an opponent who has gone or will not move.',
      reply: z.object({ claim: claimSchema }),
    },
    POST: { summary: 'Claim the win against an opponent who has gone.', reply: matchReply },
  },
  '/matches/{id}/countdown': {
    POST: { summary: 'Start a countdown against an opponent who will not move.', reply: matchReply },
  },
  '/matches/{id}/hint': {
    GET: {
      summary: 'Whether you have had help in your match against the built-in opponent.',
      reply: helpSchema,
    },
    POST: {
      summary:
        'Against the built-in opponent: what its top level would do in your place. A win then does not climb.',
      reply: hintSchema,
    },
  },
  '/matches/{id}/history': {
    GET: {
      summary: 'A match’s steps, as you may see them.',
      public: true,
      reply: z.object({ steps: z.array(historyEntrySchema) }),
    },
  },
  '/matches/{id}/replay': {
    GET: {
      summary: 'A finished match as it stood after each step, 100 steps a page.',
      public: true,
      input: numberedQuerySchema,
      reply: replaySchema,
    },
  },
  '/matches/{id}/surrender': { POST: { summary: 'Surrender.', reply: matchReply } },
  '/matches/{id}/takeback': {
    POST: {
      summary:
        'In casual Reversi, ask to take your last move back, or accept the other’s request. With `seq`, a retry counts once.',
      input: takebackSchema,
      reply: matchReply,
    },
    DELETE: { summary: 'Withdraw your request for a takeback, or decline the other’s.', reply: matchReply },
  },
} satisfies Routes;
