import { z } from 'zod';
import { mapResult } from '@/lib/protocol/refusal';
import { emptySchema } from '@/lib/protocol/requests';
import { historyEntrySchema } from '@/lib/protocol/resources';
import { resource } from '@/lib/server/api/rest/resource';
import { publicRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource<{ id: string }>({
  GET: publicRoute(
    {
      summary: 'A match’s steps, as you may see them.',
      input: emptySchema,
      reply: z.object({ steps: z.array(historyEntrySchema) }),
    },
    async ({ runtime, params, userId }) =>
      mapResult(await runtime.matches.history(params.id, userId), (steps) => ({ steps })),
  ),
});
