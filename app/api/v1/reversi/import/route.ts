import { mapResult } from '@/lib/protocol/refusal';
import { addressOf } from '@/lib/server/api/http/forwarded';
import { respondWithJsonBytes } from '@/lib/server/api/http/respond';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/reversi/import', {
  POST: async ({ runtime, request, input }) =>
    mapResult(await runtime.coach.importRecords(addressOf(request.headers), input), respondWithJsonBytes),
});
