import { markReadSchema } from '@/lib/protocol/requests';
import { inboxSchema } from '@/lib/protocol/social';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';
import { markRead } from '@/lib/server/people/inbox/inbox';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  POST: userRoute(
    {
      summary: 'Mark notifications as read: those in `ids`, or all.',
      input: markReadSchema,
      reply: inboxSchema,
    },
    ({ runtime, userId, input }) => markRead(runtime.db, userId, input.ids),
  ),
});
