import { channelAuthSchema } from '@/lib/protocol/requests';
import { userRoute, type Handler } from '@/lib/server/http/route';

export const POST: Handler = userRoute(
  { input: channelAuthSchema, form: true },
  ({ runtime, userId, input }) => runtime.channelAuth.authorize(userId, input.socket_id, input.channel_name),
);
