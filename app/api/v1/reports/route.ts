import { addressOf } from '@/lib/server/api/http/forwarded';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/reports', {
  POST: ({ runtime: { limits, reports }, request, userId, input }) =>
    limits.within('reports', userId, () =>
      limits.within('reportsOfAddress', addressOf(request.headers), () => reports.file(userId, input)),
    ),
});
