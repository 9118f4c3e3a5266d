import { channelAuthSchema } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/http/resource';
import { userRoute } from '@/lib/server/http/route';

export const { DELETE, GET, PATCH, POST, PUT } = resource({
  POST: userRoute({ input: channelAuthSchema, form: true }, ({ runtime, session, input }) =>
    runtime.channelAuth.authorize(session, input.socket_id, input.channel_name),
  ),
});
