import { userChannel } from '@/lib/protocol/channels';
import { ok, refuse } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/realtime/auth', {
  POST: ({ runtime, session, input }) => {
    const channel = userChannel(session.userId);
    if (input.channel_name !== channel) return refuse('not-your-channel', { channel });
    return ok({ auth: (runtime.pusher ?? runtime.channelAuth).sign(session, input.socket_id) });
  },
});
