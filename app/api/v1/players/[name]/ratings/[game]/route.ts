import { ratingsSchema } from '@/lib/protocol/players';
import { numberedQuerySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/api/rest/resource';
import { publicRoute } from '@/lib/server/api/rest/route';
import { readRatings } from '@/lib/server/features/profiles/ratings';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ name: string; game: string }>({
  GET: publicRoute(
    { summary: 'A rating, and a page of its changes.', input: numberedQuerySchema, reply: ratingsSchema },
    ({ runtime, params, input }) => readRatings(runtime.db, params, input.cursor),
  ),
});
