import { mapResult } from '@/lib/protocol/refusal';
import { addressOf } from '@/lib/server/api/http/forwarded';
import { download } from '@/lib/server/api/http/respond';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/players/{name}/games', {
  GET: async ({ runtime, request, params, input }) =>
    mapResult(await runtime.coach.exports.ofPlayer(addressOf(request.headers), params.name, input), download),
});
