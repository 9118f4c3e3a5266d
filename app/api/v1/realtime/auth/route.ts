import { userChannel } from '@/lib/protocol/channels';
import { ok, refuse } from '@/lib/protocol/refusal';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/realtime/auth', {
  POST: ({
    runtime: { pusher, channelAuth },
    session,
    input: { channel_name: asked, socket_id: socketId },
  }) => {
    const channel = userChannel(session.userId);
    if (asked !== channel && !pusher?.isShared(asked)) return refuse('not-your-channel', { channel });
    return ok({ auth: pusher ? pusher.sign(asked, socketId) : channelAuth.sign(session, socketId) });
  },
});
