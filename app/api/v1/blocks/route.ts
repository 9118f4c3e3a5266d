import { z } from 'zod';
import { emptySchema } from '@/lib/protocol/requests';
import { blockedSchema } from '@/lib/protocol/social';
import { listBlocks } from '@/lib/server/people/blocks/blocks';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: userRoute(
    {
      summary: 'Whom you have muted or blocked.',
      input: emptySchema,
      reply: z.object({ blocks: z.array(blockedSchema) }),
    },
    ({ runtime, userId }) => listBlocks(runtime.db, userId),
  ),
});
