import { numberedQuerySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { publicRoute } from '@/lib/server/http/route';
import { readRatings } from '@/lib/server/ratings/ratings';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ name: string; game: string }>({
  GET: publicRoute({ input: numberedQuerySchema }, ({ runtime, params, input }) =>
    readRatings(runtime.db, params, input.cursor),
  ),
});
