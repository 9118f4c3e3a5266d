import { actPageSchema } from '../acts';
import { numberedQuerySchema } from '../requests';
import type { Routes } from '../route-spec';

export const MODERATION_ROUTES = {
  '/moderation/log': {
    GET: {
      summary: 'A page of what moderators and the operator have done.',
      moderators: true,
      input: numberedQuerySchema,
      reply: actPageSchema,
    },
  },
} satisfies Routes;
