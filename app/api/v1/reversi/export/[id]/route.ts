import { EXTENSIONS, writeRecord } from '@/lib/games/reversi/records/write';
import { mapResult } from '@/lib/protocol/refusal';
import { download } from '@/lib/server/api/http/respond';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/reversi/export/{id}', {
  GET: async ({ runtime, params, userId, input: { format } }) =>
    mapResult(await runtime.coach.recordOf(params.id, userId), ({ match, record }) =>
      download(`reversi-${match.id}.${EXTENSIONS[format]}`, writeRecord(record, format)),
    ),
});
