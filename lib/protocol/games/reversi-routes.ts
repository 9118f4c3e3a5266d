import { z } from 'zod';
import type { Routes } from '../route-spec';
import { analysisRequestSchema, analysisSchema } from './reversi-analysis';
import { exportQuerySchema, importedSchema, reviewRequestSchema, reviewSchema } from './reversi-records';

export const REVERSI_ROUTES = {
  '/reversi/analysis': {
    POST: {
      summary: 'The best move in a Reversi position, and its score in discs.',
      input: analysisRequestSchema,
      reply: analysisSchema,
    },
  },
  '/reversi/export/{id}': {
    GET: {
      summary: 'Export a match of Reversi as a transcript, PGN or GGF',
      public: true,
      input: exportQuerySchema,
      reply: z.string(),
      replyType: 'text/plain',
    },
  },
  '/reversi/import': {
    POST: {
      summary: 'Read the games of a transcript, PGN, GGF or SGF file',
      public: true,
      input: z.string(),
      file: true,
      reply: z.object({ games: z.array(importedSchema) }),
    },
  },
  '/reversi/review': {
    POST: {
      summary: 'Review a game of Reversi a little further. Ask again until it is done.',
      input: reviewRequestSchema,
      reply: z.object({ review: reviewSchema }),
    },
  },
} satisfies Routes;
