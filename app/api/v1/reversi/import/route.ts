import { mapResult } from '@/lib/protocol/refusal';
import { addressOf } from '@/lib/server/api/http/forwarded';
import { respondWithJsonBytes } from '@/lib/server/api/http/respond';
import { resource } from '@/lib/server/node/wiring/routes';
import { localeOf } from '@/lib/server/platform/language/choice';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/reversi/import', {
  POST: async ({ runtime, request: { headers }, input }) =>
    mapResult(
      await runtime.coach.imports.read(addressOf(headers), input, localeOf(headers)),
      respondWithJsonBytes,
    ),
});
