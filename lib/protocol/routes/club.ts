import { z } from 'zod';
import { invitationPageSchema, invitationsSchema, newInvitationsSchema } from '../invitations';
import { numberedQuerySchema } from '../requests';
import type { Routes } from '../route-spec';
import { faceChangeSchema, faceSchema, siteSchema } from '../site';

const faceReply = z.object({ face: faceSchema });

export const CLUB_ROUTES = {
  '/site': {
    GET: {
      summary:
        'The site’s name, logo and welcome text, and its announcement unless this browser has dismissed that.',
      public: true,
      reply: z.object({ site: siteSchema }),
    },
  },
  '/site/dismissed': {
    PUT: {
      summary: 'Dismiss an announcement in this browser.',
      public: true,
      input: z.strictObject({ announcementId: z.string().regex(/^\w{1,32}$/) }),
      status: 204,
    },
  },
  '/moderation/site': {
    PATCH: {
      summary: 'Change the site’s name, welcome text or announcement.',
      moderators: true,
      input: faceChangeSchema,
      reply: faceReply,
    },
  },
  '/moderation/site/logo': {
    PUT: {
      summary: 'Set the site’s logo.',
      moderators: true,
      input: z.string().describe('A PNG, JPEG or WebP file, as it is.'),
      file: true,
      reply: faceReply,
    },
    DELETE: { summary: 'Go back to Parlor’s own logo.', moderators: true, reply: faceReply },
  },
  '/moderation/invitations': {
    GET: {
      summary: 'A page of invitations, newest first.',
      moderators: true,
      input: numberedQuerySchema,
      reply: invitationPageSchema,
    },
    POST: {
      summary: 'Make an invitation, or one for each name of a list.',
      moderators: true,
      input: newInvitationsSchema,
      status: 201,
      reply: invitationsSchema,
    },
  },
  '/moderation/invitations/{id}': {
    DELETE: {
      summary: 'Withdraw an invitation. Those who have used it stay.',
      moderators: true,
      status: 204,
    },
  },
} satisfies Routes;
