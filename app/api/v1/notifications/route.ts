import { emptySchema } from '@/lib/protocol/requests';
import { inboxSchema } from '@/lib/protocol/social';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';
import { readInbox } from '@/lib/server/people/inbox/inbox';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: userRoute(
    { summary: 'Your newest notifications.', input: emptySchema, reply: inboxSchema },
    ({ runtime, userId }) => readInbox(runtime.db, userId),
  ),
});
