import { z } from 'zod';
import { userChannel } from '@/lib/protocol/channels';
import { ok, refuse } from '@/lib/protocol/refusal';
import { channelAuthSchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/api/rest/resource';
import { userRoute } from '@/lib/server/api/rest/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  POST: userRoute(
    {
      summary: 'Sign a socket’s subscription to your private channel.',
      input: channelAuthSchema,
      form: true,
      reply: z.object({ auth: z.string() }),
    },
    ({ runtime, session, input }) => {
      const channel = userChannel(session.userId);
      if (input.channel_name !== channel) return refuse('not-your-channel', { channel });
      return ok({ auth: (runtime.pusher ?? runtime.channelAuth).sign(session, input.socket_id) });
    },
  ),
});
