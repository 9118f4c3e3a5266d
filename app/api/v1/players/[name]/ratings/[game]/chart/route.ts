import { ratingChartSchema } from '@/lib/protocol/players';
import { emptySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { publicRoute } from '@/lib/server/http/route';
import { readChart } from '@/lib/server/ratings/ratings';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ name: string; game: string }>({
  GET: publicRoute(
    { summary: 'A rating over time, in up to 101 points.', input: emptySchema, reply: ratingChartSchema },
    ({ runtime, params }) => readChart(runtime.db, params),
  ),
});
