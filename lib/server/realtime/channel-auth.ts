import { createHmac, timingSafeEqual } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import Pusher from 'pusher';
import { userChannel } from '../../protocol/channels';
import { ok, refuse, type Result } from '../../protocol/refusal';
import type { Session } from '../auth/sessions';

/** Public, like any Pusher key: it only names the app in the socket's path. */
export const APP_KEY = 'parlor';

/** Signs and checks subscriptions to private channels, with the official SDK. */
export class ChannelAuth {
  private readonly sdk: Pusher;
  /** Pusher's signature has no room for the session that asked for it. */
  private readonly sessionsBySignature = new LRUCache<string, Session>({ max: 100_000 });

  constructor(authSecret: string) {
    const secret = createHmac('sha256', authSecret).update('channels').digest('hex');
    this.sdk = new Pusher({ appId: APP_KEY, key: APP_KEY, secret, cluster: APP_KEY });
  }

  /** A user may listen to their own private channel and to no other. */
  authorize(session: Session, socketId: string, channel: string): Result<{ auth: string }> {
    const own = userChannel(session.userId);
    if (channel !== own) return refuse('not-your-channel', { channel: own });
    const { auth } = this.sdk.authorizeChannel(socketId, channel);
    this.sessionsBySignature.set(auth, session);
    return ok({ auth });
  }

  /** The session that a subscription was signed for, or null if it was not. */
  verify(socketId: string, channel: string, auth: string): Session | null {
    const signature = this.sdk.authorizeChannel(socketId, channel).auth;
    const [expected, given] = [Buffer.from(signature), Buffer.from(auth)];
    const isGenuine = given.length === expected.length && timingSafeEqual(given, expected);
    return (isGenuine && this.sessionsBySignature.get(signature)) || null;
  }
}
