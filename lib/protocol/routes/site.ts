import { z } from 'zod';
import { channelAuthSchema } from '../requests';
import { realtimeSettingsSchema } from '../resources';
import type { Routes } from '../route-spec';
import { streamEventSchema } from '../stream';

export const SITE_ROUTES = {
  '/openapi.json': {
    GET: { summary: 'This document.', public: true, entrance: true, reply: z.looseObject({}) },
  },
  '/realtime': {
    GET: { summary: 'The settings for a Pusher client.', public: true, reply: realtimeSettingsSchema },
  },
  '/realtime/auth': {
    POST: {
      summary:
        'Sign a socket’s subscription to your private channel, or to one that has the `channelPrefix`.',
      input: channelAuthSchema,
      form: true,
      reply: z.object({ auth: z.string() }),
    },
  },
  '/realtime/sign-in': {
    POST: {
      summary: 'Sign a socket in to an outside push service, so that it closes when your session ends.',
      input: channelAuthSchema.pick({ socket_id: true }),
      form: true,
      reply: z.object({ auth: z.string(), user_data: z.string() }),
    },
  },
  '/realtime/ping': {
    POST: {
      summary:
        'Have your round trip measured without a socket: call again at once, with the reply as the body.',
      input: z.strictObject({ sentAt: z.int().min(0).optional() }),
      reply: z.object({ sentAt: z.int() }),
    },
  },
  '/stream': {
    GET: {
      summary: 'Follow all your challenges and matches: one JSON event a line, without end.',
      reply: streamEventSchema,
      replyType: 'application/x-ndjson',
    },
  },
} satisfies Routes;
