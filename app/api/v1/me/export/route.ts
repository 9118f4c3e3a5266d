import { z } from 'zod';
import { mapResult } from '@/lib/protocol/refusal';
import { emptySchema } from '@/lib/protocol/requests';
import { exportData } from '@/lib/server/features/accounts/export';
import { resource } from '@/lib/server/api/rest/resource';
import { attachment, respondWithStream } from '@/lib/server/api/http/respond';
import { userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: userRoute(
    { summary: 'All your data, as one JSON file.', input: emptySchema, reply: z.looseObject({}) },
    async ({ runtime, userId }) =>
      mapResult(await runtime.limits.consume('exports', userId), () =>
        respondWithStream(exportData(runtime, userId), attachment('parlor.json', 'application/json')),
      ),
  ),
});
