import { ratingsQuerySchema } from '@/lib/protocol/requests';
import { publicRoute, type Handler } from '@/lib/server/http/route';
import { readRatings } from '@/lib/server/ratings/ratings';

export const GET: Handler<{ name: string; game: string }> = publicRoute(
  { input: ratingsQuerySchema },
  ({ runtime, params, input }) => readRatings(runtime.db, { ...params, ...input }),
);
