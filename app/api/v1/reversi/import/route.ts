import { z } from 'zod';
import { importRecords } from '@/lib/server/coach/import';
import { addressOf } from '@/lib/server/http/forwarded';
import { resource } from '@/lib/server/http/resource';
import { publicRoute } from '@/lib/server/http/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  POST: publicRoute({ input: z.string(), file: true }, ({ runtime, request, input }) =>
    importRecords(runtime, addressOf(request.headers), input),
  ),
});
