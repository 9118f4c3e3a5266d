import { z } from 'zod';
import { EXTENSIONS, writeRecord } from '@/lib/games/reversi/records/write';
import { mapResult } from '@/lib/protocol/refusal';
import { matchRecord } from '@/lib/server/features/coach/match-record';
import { exportQuerySchema } from '@/lib/protocol/games/reversi-records';
import { resource } from '@/lib/server/api/rest/resource';
import { download } from '@/lib/server/api/http/respond';
import { publicRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  GET: publicRoute(
    {
      summary: 'Export a match of Reversi as a transcript, PGN or GGF',
      input: exportQuerySchema,
      reply: z.string(),
      replyType: 'text/plain',
    },
    async ({ runtime, params, userId, input: { format } }) =>
      mapResult(await matchRecord(runtime, params.id, userId), ({ match, record }) =>
        download(`reversi-${match.id}.${EXTENSIONS[format]}`, writeRecord(record, format)),
      ),
  ),
});
