import { mapResult } from '@/lib/protocol/refusal';
import { download } from '@/lib/server/api/http/respond';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/reversi/export/{id}', {
  GET: async ({ runtime, params, input }) =>
    mapResult(await runtime.coach.exports.ofMatch(params.id, input.format), download),
});
