import { z } from 'zod';
import { actPageSchema } from '../acts';
import {
  banSchema,
  pardonSchema,
  playerHistorySchema,
  ratingSourcesSchema,
  refundedSchema,
  renamingSchema,
  resetLinkSchema,
  signUpPageSchema,
  signUpQuerySchema,
  silenceSchema,
} from '../moderation';
import { userReply } from '../replies';
import { closingSchema, newReportSchema, reportPageSchema, reportQuerySchema } from '../reports';
import { numberedQuerySchema } from '../requests';
import type { Routes } from '../route-spec';

export const MODERATION_ROUTES = {
  '/moderation/bans/{userId}': {
    PUT: {
      summary: 'Ban a player, or change a ban. It upholds the open reports about them.',
      moderators: true,
      input: banSchema,
      reply: z.object({ refunded: refundedSchema }),
    },
    DELETE: { summary: 'Lift a ban. Refunds stay.', moderators: true, input: pardonSchema, status: 204 },
  },
  '/moderation/lines/{messageId}': {
    DELETE: { summary: 'Delete a line of chat.', moderators: true, status: 204 },
  },
  '/moderation/log': {
    GET: {
      summary: 'A page of what moderators and the operator have done.',
      moderators: true,
      input: numberedQuerySchema,
      reply: actPageSchema,
    },
  },
  '/moderation/players': {
    GET: {
      summary: 'A page of the newest accounts.',
      moderators: true,
      input: signUpQuerySchema,
      reply: signUpPageSchema,
    },
  },
  '/moderation/players/{userId}': {
    GET: { summary: 'A player’s history.', moderators: true, reply: playerHistorySchema },
    PATCH: { summary: 'Rename a player.', moderators: true, input: renamingSchema, reply: userReply },
  },
  '/moderation/players/{userId}/rating-sources': {
    GET: {
      summary: 'From which opponents each of a player’s ratings came.',
      moderators: true,
      reply: z.object({ sources: z.array(ratingSourcesSchema) }),
    },
  },
  '/moderation/players/{userId}/reset-link': {
    POST: {
      summary: 'Make a link that sets a player’s password, to hand to them.',
      moderators: true,
      status: 201,
      reply: resetLinkSchema,
    },
  },
  '/moderation/reports': {
    GET: {
      summary: 'A page of reports, less those about yourself.',
      moderators: true,
      input: reportQuerySchema,
      reply: reportPageSchema,
    },
  },
  '/moderation/reports/{id}/close': {
    POST: {
      summary: 'Close a report, and tell its reporter.',
      moderators: true,
      input: closingSchema,
      status: 204,
    },
  },
  '/moderation/silences/{userId}': {
    PUT: {
      summary: 'Keep a player from writing anything for a time.',
      moderators: true,
      input: silenceSchema,
      status: 204,
    },
    DELETE: { summary: 'End a silence early.', moderators: true, status: 204 },
  },
  '/reports': {
    POST: {
      summary: 'Report a player to the moderators.',
      input: newReportSchema,
      status: 201,
      reply: z.object({ report: z.object({ id: z.string() }) }),
    },
  },
} satisfies Routes;
