import { z } from 'zod';
import { channelAuthSchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  POST: userRoute(
    {
      summary: 'Sign a socket’s subscription to your private channel.',
      input: channelAuthSchema,
      form: true,
      reply: z.object({ auth: z.string() }),
    },
    ({ runtime, session, input }) =>
      runtime.channelAuth.authorize(session, input.socket_id, input.channel_name),
  ),
});
