import { emptySchema } from '@/lib/protocol/requests';
import { inboxSchema } from '@/lib/protocol/social';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';
import { readInbox } from '@/lib/server/notifications/inbox';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: userRoute(
    { summary: 'Your newest notifications.', input: emptySchema, reply: inboxSchema },
    ({ runtime, userId }) => readInbox(runtime.db, userId),
  ),
});
