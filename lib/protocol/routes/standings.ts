import { z } from 'zod';
import { pageQuerySchema } from '../requests';
import type { Routes } from '../route-spec';
import { cardSchema, trophyPageSchema } from '../standings';

export const STANDINGS_ROUTES = {
  '/players/{name}/trophies': {
    GET: {
      summary: 'A page of a player’s places on a podium, latest first.',
      public: true,
      input: pageQuerySchema,
      reply: trophyPageSchema,
    },
  },
  '/tournaments/{id}/cards/{userId}': {
    GET: { summary: 'One entrant’s games in a tournament, round by round.', public: true, reply: cardSchema },
  },
  '/tournaments/{id}/standings.csv': {
    GET: {
      summary: 'Download a tournament’s standings for a spreadsheet.',
      public: true,
      reply: z.string(),
      replyType: 'text/csv',
    },
  },
} satisfies Routes;
