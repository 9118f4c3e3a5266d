import { z } from 'zod';
import { importRecords } from '@/lib/server/features/coach/import';
import { importedSchema } from '@/lib/protocol/games/reversi-records';
import { addressOf } from '@/lib/server/api/http/forwarded';
import { resource } from '@/lib/server/api/rest/resource';
import { publicRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  POST: publicRoute(
    {
      summary: 'Read the games of a transcript, PGN, GGF or SGF file',
      input: z.string(),
      file: true,
      reply: z.object({ games: z.array(importedSchema) }),
    },
    ({ runtime, request, input }) => importRecords(runtime, addressOf(request.headers), input),
  ),
});
