import { addressOf } from '@/lib/server/api/http/forwarded';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/reversi/import', {
  POST: ({ runtime, request, input }) => runtime.coach.importRecords(addressOf(request.headers), input),
});
