import { createHmac, timingSafeEqual } from 'node:crypto';
import Pusher from 'pusher';
import { userChannel } from '../../protocol/channels';
import { ok, refuse, type Result } from '../../protocol/refusal';

/** Public, like any Pusher key: it only names the app in the socket's path. */
export const APP_KEY = 'parlor';

/** Signs and checks subscriptions to private channels, with the official SDK. */
export class ChannelAuth {
  private readonly sdk: Pusher;

  constructor(authSecret: string) {
    const secret = createHmac('sha256', authSecret).update('channels').digest('hex');
    this.sdk = new Pusher({ appId: APP_KEY, key: APP_KEY, secret, cluster: APP_KEY });
  }

  /** A user may listen to their own private channel and to no other. */
  authorize(userId: string, socketId: string, channel: string): Result<{ auth: string }> {
    if (channel !== userChannel(userId)) return refuse('not-your-channel', { channel: userChannel(userId) });
    return ok(this.sdk.authorizeChannel(socketId, channel));
  }

  verify(socketId: string, channel: string, auth: string): boolean {
    const expected = Buffer.from(this.sdk.authorizeChannel(socketId, channel).auth);
    const given = Buffer.from(auth);
    return given.length === expected.length && timingSafeEqual(given, expected);
  }
}
