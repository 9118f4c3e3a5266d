import { emptySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { publicRoute } from '@/lib/server/http/route';
import { readChart } from '@/lib/server/ratings/ratings';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ name: string; game: string }>({
  GET: publicRoute({ input: emptySchema }, ({ runtime, params }) => readChart(runtime.db, params)),
});
