import { pushStateSchema, pushSubscriptionSchema } from '@/lib/protocol/accounts';
import { emptySchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  GET: userRoute(
    { summary: 'Whether this session gets web push.', input: emptySchema, reply: pushStateSchema },
    ({ runtime, session }) => runtime.webPush.state(session.id),
  ),
  PUT: userRoute(
    { summary: 'Subscribe this session to web push.', input: pushSubscriptionSchema, reply: pushStateSchema },
    ({ runtime, session, input }) => runtime.webPush.subscribe(session.id, input),
  ),
  DELETE: userRoute(
    { summary: 'Stop web push to this session.', input: emptySchema, status: 204 },
    ({ runtime, session }) => runtime.webPush.unsubscribe(session.id),
  ),
});
