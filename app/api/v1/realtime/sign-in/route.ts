import { z } from 'zod';
import { ok, refuse } from '@/lib/protocol/refusal';
import { channelAuthSchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  POST: userRoute(
    {
      summary: 'Sign a socket in to an outside push service, so that it closes when your session ends.',
      input: channelAuthSchema.pick({ socket_id: true }),
      form: true,
      reply: z.object({ auth: z.string(), user_data: z.string() }),
    },
    ({ runtime: { pusher }, session, input }) =>
      pusher ? ok(pusher.signIn(session, input.socket_id)) : refuse('no-outside-service'),
  ),
});
