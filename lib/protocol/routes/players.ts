import { z } from 'zod';
import { ladderSchema } from '../ladder';
import {
  headToHeadSchema,
  leaderboardQuerySchema,
  leaderboardSchema,
  pastMatchPageSchema,
  pastMatchQuerySchema,
  profileSchema,
  ratingChartSchema,
  ratingsSchema,
} from '../players';
import { blockSchema, markReadSchema, numberedQuerySchema } from '../requests';
import type { Routes } from '../route-spec';
import { blockedSchema, inboxSchema } from '../social';

export const PLAYER_ROUTES = {
  '/blocks': {
    GET: { summary: 'Whom you have muted or blocked.', reply: z.object({ blocks: z.array(blockedSchema) }) },
  },
  '/blocks/{id}': {
    PUT: { summary: 'Mute or block a user.', input: blockSchema, status: 204 },
    DELETE: { summary: 'Undo a mute or a block.', status: 204 },
  },
  '/ladders/{game}': {
    GET: { summary: 'The built-in opponent’s levels, and how far you have climbed.', reply: ladderSchema },
  },
  '/leaderboards/{game}': {
    GET: {
      summary: 'A page of a leaderboard, and where you stand.',
      public: true,
      input: leaderboardQuerySchema,
      reply: leaderboardSchema,
    },
  },
  '/notifications': { GET: { summary: 'Your newest notifications.', reply: inboxSchema } },
  '/notifications/read': {
    POST: {
      summary: 'Mark notifications as read: those in `ids`, or all.',
      input: markReadSchema,
      reply: inboxSchema,
    },
  },
  '/players/{name}': {
    GET: { summary: 'A player’s profile.', public: true, reply: z.object({ player: profileSchema }) },
  },
  '/players/{name}/matches': {
    GET: {
      summary: 'A page of a player’s finished matches, newest first.',
      public: true,
      input: pastMatchQuerySchema,
      reply: pastMatchPageSchema,
    },
  },
  '/players/{name}/versus/{opponent}': {
    GET: {
      summary: 'Two players’ results against each other, with the difference in Elo and its margin.',
      public: true,
      reply: headToHeadSchema,
    },
  },
  '/players/{name}/ratings/{game}': {
    GET: {
      summary: 'A rating, and a page of its changes.',
      public: true,
      input: numberedQuerySchema,
      reply: ratingsSchema,
    },
  },
  '/players/{name}/ratings/{game}/chart': {
    GET: { summary: 'A rating over time, in up to 101 points.', public: true, reply: ratingChartSchema },
  },
} satisfies Routes;
