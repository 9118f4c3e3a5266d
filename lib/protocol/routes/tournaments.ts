import { z } from 'zod';
import { numberedQuerySchema } from '../requests';
import type { Routes } from '../route-spec';
import { resultPageSchema } from '../standings';
import {
  boardSchema,
  entryReply,
  highlightsSchema,
  roleSchema,
  tournamentPageSchema,
  tournamentQuerySchema,
  tournamentReply,
} from '../tournaments';
import { invitationKeySchema, newTournamentSchema, tournamentChangeSchema } from '../organising';
import { wholeTournament, wholeTournamentChange } from '../whole-requests';

export const TOURNAMENT_ROUTES = {
  '/lobby/tournaments': {
    GET: {
      summary: 'A few tournaments that are running, and the next to start.',
      public: true,
      reply: highlightsSchema,
    },
  },
  '/tournaments': {
    GET: {
      summary: 'A page of the tournaments that you may see.',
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
  '/tournaments/invitations': {
    POST: {
      summary: 'Open a private tournament by its key. From then on you can see it and join it.',
      input: invitationKeySchema,
      reply: z.object({ tournamentId: z.string() }),
    },
  },
  '/tournaments/{id}': {
    GET: {
      summary: 'A tournament with its standings, its crosstable and the games in play.',
      public: true,
      reply: boardSchema,
    },
    PATCH: {
      summary: 'Change the terms of a tournament that you direct.',
      input: tournamentChangeSchema,
      reply: tournamentReply,
      whole: wholeTournamentChange,
    },
    DELETE: { summary: 'Cancel a tournament that you direct. It gives no places.', status: 204 },
  },
  '/tournaments/{id}/calendar.ics': {
    GET: { summary: 'A tournament as an iCalendar file.', public: true, replyType: 'text/calendar' },
  },
  '/tournaments/{id}/entry': {
    GET: { summary: 'Whether you are in a tournament, and where your game is.', reply: entryReply },
    PUT: { summary: 'Join a tournament, or come back to an arena or a Swiss.', reply: entryReply },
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
  '/tournaments/{id}/role': {
    GET: { summary: 'Your entry, and what else you may do in a tournament.', reply: roleSchema },
  },
} satisfies Routes;
