import { z } from 'zod';
import { shotSchema } from '../requests';
import type { Routes } from '../route-spec';
import { huntSchema } from './battleship-routes';
import {
  daySchema,
  mistakesSchema,
  movesRequestSchema,
  nextQuerySchema,
  puzzleReplySchema,
  solutionSchema,
  todaySchema,
  verdictSchema,
} from './puzzles';

const day = daySchema
  .optional()
  .describe('The default is today. Yesterday’s hunt can be finished, if it was begun.');
const dailyHuntReply = z.object({ day: daySchema, hunt: huntSchema });

export const PUZZLE_ROUTES = {
  '/puzzles/daily': {
    GET: { summary: 'Today’s Reversi puzzle.', public: true, reply: puzzleReplySchema },
  },
  '/puzzles/next': {
    GET: {
      summary: 'A Reversi puzzle that suits your rating, and that you have not tried.',
      public: true,
      input: nextQuerySchema,
      reply: puzzleReplySchema,
    },
  },
  '/puzzles/mistakes': {
    GET: { summary: 'A mistake of your own that is due as a puzzle.', public: true, reply: mistakesSchema },
    POST: {
      summary: 'Keep your worst mistakes in a reviewed match as puzzles.',
      input: z.strictObject({ matchId: z.string() }),
      reply: z.object({ kept: z.int().describe('Of this match’s, those that are not yet learnt.') }),
    },
  },
  '/puzzles/{id}': {
    GET: { summary: 'A Reversi puzzle.', public: true, reply: puzzleReplySchema },
  },
  '/puzzles/{id}/moves': {
    POST: { summary: 'Have your moves in a puzzle judged.', input: movesRequestSchema, reply: verdictSchema },
  },
  '/puzzles/{id}/solution': {
    POST: { summary: 'Give a puzzle up, which counts as a failed try.', reply: solutionSchema },
  },
  '/today': {
    GET: {
      summary: 'The daily puzzle and fleet: your scores and streak, and the spread of everyone’s.',
      public: true,
      reply: z.object({ today: todaySchema }),
    },
  },
  '/today/battleship': {
    GET: {
      summary: 'Your hunt for the daily fleet.',
      public: true,
      input: z.strictObject({ day }),
      reply: dailyHuntReply,
    },
  },
  '/today/battleship/shots': {
    POST: { summary: 'Fire at the daily fleet.', input: shotSchema.extend({ day }), reply: dailyHuntReply },
  },
} satisfies Routes;
