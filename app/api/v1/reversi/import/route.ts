import { importRecords } from '@/lib/server/features/coach/import';
import { addressOf } from '@/lib/server/api/http/forwarded';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/reversi/import', {
  POST: ({ runtime, request, input }) => importRecords(runtime, addressOf(request.headers), input),
});
