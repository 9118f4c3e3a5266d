import { ratingChartSchema } from '@/lib/protocol/players';
import { emptySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/api/rest/resource';
import { publicRoute } from '@/lib/server/api/rest/route';
import { readChart } from '@/lib/server/features/profiles/ratings';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ name: string; game: string }>({
  GET: publicRoute(
    { summary: 'A rating over time, in up to 101 points.', input: emptySchema, reply: ratingChartSchema },
    ({ runtime, params }) => readChart(runtime.db, params),
  ),
});
