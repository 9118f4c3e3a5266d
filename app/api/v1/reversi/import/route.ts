import { z } from 'zod';
import { importRecords } from '@/lib/server/coach/import';
import { importedSchema } from '@/lib/server/coach/schemas';
import { addressOf } from '@/lib/server/http/forwarded';
import { resource } from '@/lib/server/http/resource';
import { publicRoute } from '@/lib/server/http/route';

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
