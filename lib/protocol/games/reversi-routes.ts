import { z } from 'zod';
import type { Routes } from '../route-spec';
import { analysisRequestSchema, analysisSchema } from './reversi-analysis';
import { fairPlaySampleSchema, matchFiguresSchema } from './reversi-fair-play';
import {
  exportQuerySchema,
  guardQuerySchema,
  importReplySchema,
  bulkQuerySchema,
  playerGamesQuerySchema,
  reviewRequestSchema,
  reviewSchema,
} from './reversi-records';

export const REVERSI_ROUTES = {
  '/moderation/fair-play/matches/{id}': {
    POST: {
      summary: 'Review a finished game of Reversi a little further. Ask again until it gives figures.',
      moderators: true,
      reply: matchFiguresSchema,
    },
  },
  '/moderation/fair-play/players/{userId}': {
    GET: {
      summary: 'A player’s recent rated games of Reversi, and those of players of like rating.',
      moderators: true,
      reply: fairPlaySampleSchema,
    },
  },
  '/players/{name}/games': {
    GET: {
      summary: 'Download all of a player’s finished games, newest first.',
      public: true,
      input: playerGamesQuerySchema,
      reply: z.string(),
      replyType: 'text/plain',
      otherTypes: ['application/x-ndjson', 'application/octet-stream'],
    },
  },
  '/tournaments/{id}/games': {
    GET: {
      summary: 'Download all of a tournament’s finished games, first paired first.',
      public: true,
      input: bulkQuerySchema,
      reply: z.string(),
      replyType: 'text/plain',
      otherTypes: ['application/x-ndjson', 'application/octet-stream'],
    },
  },
  '/reversi/analysis': {
    POST: {
      summary: 'The best move in a Reversi position, and its score in discs.',
      input: analysisRequestSchema,
      reply: analysisSchema,
    },
  },
  '/reversi/exercises': {
    GET: {
      summary: 'The exercises of the lessons that you have solved.',
      reply: z.object({ solved: z.array(z.string()) }),
    },
  },
  '/reversi/exercises/{exercise}': {
    PUT: { summary: 'Mark an exercise of the lessons as solved.', status: 204 },
  },
  '/reversi/export/{id}': {
    GET: {
      summary: 'Export a match of Reversi as a transcript, PGN, GGF or WTHOR',
      public: true,
      input: exportQuerySchema,
      reply: z.string(),
      replyType: 'text/plain',
      otherTypes: ['application/octet-stream'],
    },
  },
  '/reversi/guard': {
    GET: {
      summary: 'Whether you may use an engine on a Reversi position. It refuses as analysis does.',
      input: guardQuerySchema,
      status: 204,
    },
  },
  '/reversi/import': {
    POST: {
      summary: 'Read the games of a transcript, table, PGN, GGF, SGF or WTHOR file',
      public: true,
      input: z.string(),
      file: true,
      reply: importReplySchema,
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
