import { numberedQuerySchema } from '../requests';
import type { Routes } from '../route-spec';
import { resultPageSchema } from '../standings';
import {
  boardSchema,
  entryReply,
  newTournamentSchema,
  tournamentPageSchema,
  tournamentQuerySchema,
  tournamentReply,
} from '../tournaments';
import { wholeTournament } from '../whole-requests';

export const TOURNAMENT_ROUTES = {
  '/tournaments': {
    GET: {
      summary: 'A page of tournaments, latest start first.',
      public: true,
      input: tournamentQuerySchema,
      reply: tournamentPageSchema,
    },
    POST: {
      summary: 'Make a tournament. To play in it, join it too.',
      input: newTournamentSchema,
      status: 201,
      reply: tournamentReply,
      whole: wholeTournament,
    },
  },
  '/tournaments/{id}': {
    GET: {
      summary: 'A tournament with its standings, its crosstable and the games in play.',
      public: true,
      reply: boardSchema,
    },
    DELETE: { summary: 'Cancel a tournament of yours that has not started.', status: 204 },
  },
  '/tournaments/{id}/entry': {
    GET: { summary: 'Whether you are in a tournament, and where your game is.', reply: entryReply },
    PUT: { summary: 'Join a tournament, or come back to an arena.', reply: entryReply },
    DELETE: { summary: 'Withdraw from a tournament. A game in hand goes on.', status: 204 },
  },
  '/tournaments/{id}/results': {
    GET: {
      summary: 'A page of a tournament’s decided games, last paired first.',
      public: true,
      input: numberedQuerySchema,
      reply: resultPageSchema,
    },
  },
  '/tournaments/{id}/start': {
    POST: { summary: 'Start a tournament of yours before its time.', status: 204 },
  },
} satisfies Routes;
